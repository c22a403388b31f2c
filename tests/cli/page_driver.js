// Uses the page as a person would, and leaves what it saw in the title.
(async () => {
  const byId = (id) => document.getElementById(id);
  const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
  const steps = [];

  byId("forward").click();
  press("ArrowRight");
  steps.push(byId("slider").value);
  press("ArrowLeft");
  steps.push(byId("slider").value);
  byId("slider").value = 3;
  byId("slider").dispatchEvent(new Event("input"));
  steps.push(byId("status").textContent.match(/step (\d+)/)[1]);

  const box = byId("board").getBoundingClientRect();
  const [x, y] = view.point(scene.kinds.indexOf("S"));
  byId("board").dispatchEvent(new MouseEvent("mousemove", { clientX: box.left + 1 + x, clientY: box.top + 1 + y }));
  const hovers = byId("hover").textContent.includes("0 from the start, settled");

  press(" ");
  await wait(200);
  press(" ");
  const pausedAt = byId("slider").value;
  await wait(500);
  const pauses = pausedAt === byId("slider").value && byId("result").textContent === "";

  byId("play").click();
  while (byId("play").textContent !== "Play") await wait(100);
  document.title = `steps ${steps.join(" ")}; hover ${hovers}; paused ${pauses}; ${byId("result").textContent}; errors ${errors.length}`;
})();
