#pragma once

namespace gridproof {

/// From now on SIGINT, SIGTERM and SIGHUP only ask the hunt and the shrinker to stop.
void catch_interruptions();

/// The signal that came, or 0.
int interruption();

}  // namespace gridproof
