#include "grid/outline.hpp"

#include <algorithm>

#include "gridproof/core/row_reader.hpp"
#include "gridproof/core/size_reader.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::grid {
namespace {

bool is_blank_row(const CellRow& row) { return extent_of(row).end == 0; }

/// The first column between the row's visible cells whose cell `matches`.
template <class Predicate>
std::optional<std::size_t> find_cell(const CellRow& row, Predicate matches) {
  for (auto [col, end] = extent_of(row); col < end; ++col) {
    if (matches(row[col])) return col;
  }
  return std::nullopt;
}

class Outliner {
 public:
  Outliner(CellTable& table, const BoardLines& board)
      : rows_(table.rows),
        board_(board),
        is_separated_(table.is_separated),
        has_ground_(
            board.spaces != Spaces::cells &&
            any_cell(rows_,
                     [&](std::string_view cell) { return board.legend.is_visible_ground(cell); })),
        has_inner_spaces_(any_cell(rows_, is_empty_cell)) {}

  Outlines find() {
    if (std::ranges::all_of(rows_, is_blank_row)) fail(board_.lines.front(), "a board", "no cells");
    if (board_.size) return {sized(*board_.size)};
    drop_empty_lines();
    const Outline tight = visible();
    if (has_ground_ || board_.spaces == Spaces::gaps) {
      require_filled(tight);
      return {tight};
    }
    const std::size_t width = std::ranges::max(rows_, {}, &CellRow::size).size();
    const Outline whole = outline(0, 0, rows_.size(), width);
    if (board_.spaces == Spaces::cells) return {whole};
    if (!has_inner_spaces_) require_typed(tight);
    const bool is_rectangle =
        std::ranges::all_of(rows_, [&](const CellRow& row) { return row.size() == width; });
    // Two spaces before every row are more likely an indent.
    if (whole == tight || (has_inner_spaces_ && is_rectangle && tight.left < 2 && !is_separated_)) {
      return {whole};
    }
    return doubtful(tight, whole);
  }

 private:
  using Rows = std::span<const CellRow>;

  template <class Predicate>
  static bool any_cell(Rows rows, Predicate matches) {
    return std::ranges::any_of(
        rows, [&](const CellRow& row) { return find_cell(row, matches).has_value(); });
  }

  [[noreturn]] void fail(std::string_view at, std::string_view expected,
                         std::string_view found) const {
    board_.passage.fail(at, expected, found);
  }

  [[nodiscard]] Outline outline(std::size_t top, std::size_t left, std::size_t bottom,
                                std::size_t right) const {
    const auto height = static_cast<std::int64_t>(bottom - top);
    const auto width = static_cast<std::int64_t>(right - left);
    require_readable(board_.passage.reader(), board_.passage.position(rows_.front().text()), height,
                     width);
    return {top, left, {static_cast<int>(height), static_cast<int>(width)}};
  }

  /// The least rectangle around the cells that are no spaces.
  [[nodiscard]] Outline visible() const {
    std::size_t top = rows_.size();
    std::size_t bottom = 0;
    Stretch all{std::string_view::npos, 0};
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const Stretch extent = extent_of(rows_[row]);
      if (extent.end == 0) continue;
      top = std::min(top, row);
      bottom = row + 1;
      all = {std::min(all.first, extent.first), std::max(all.end, extent.end)};
    }
    return outline(top, all.first, bottom, all.end);
  }

  [[nodiscard]] Rows rows_in(const Outline& box) const {
    return Rows(rows_).subspan(box.top, static_cast<std::size_t>(box.size.rows));
  }

  /// A blank line between rows is a row of spaces, or double spacing, or it parts two boards.
  void drop_empty_lines() {
    const auto is_empty = [](const CellRow& row) { return row.text().empty(); };
    rows_.erase(rows_.begin(), std::ranges::find_if_not(rows_, is_empty));
    while (is_empty(rows_.back())) rows_.pop_back();
    if (board_.spaces == Spaces::cells) return;

    const Outline tight = visible();
    const bool needs_no_spaces = has_ground_ || board_.spaces == Spaces::gaps;
    const auto is_break = [&](const CellRow& row) {
      return is_blank_row(row) && (needs_no_spaces || std::ssize(row) < tight.size.cols);
    };
    std::vector<Rows> parts;
    const Rows rows = rows_in(tight);
    for (auto first = rows.begin(); first != rows.end();) {
      parts.emplace_back(first, std::find_if(first, rows.end(), is_break));
      first = std::find_if_not(first + std::ssize(parts.back()), rows.end(), is_break);
    }
    if (parts.size() == 1) return;

    const auto has_start = [&](Rows part) {
      return any_cell(part,
                      [&](std::string_view cell) { return board_.legend.may_be_start(cell); });
    };
    const auto has_both_ends = [&](Rows part) {
      return has_start(part) &&
             any_cell(part, [&](std::string_view cell) { return board_.legend.may_be_goal(cell); });
    };
    const auto starts = std::ranges::count_if(parts, has_start);
    const bool is_double_spaced =
        std::ranges::all_of(parts, [](Rows part) { return part.size() == 1; }) &&
        (needs_no_spaces || parts.size() > 2);
    const bool ends_lie_apart = starts == 1 && std::ranges::none_of(parts, has_both_ends);
    if (starts <= 1 && (is_double_spaced || (needs_no_spaces && ends_lie_apart))) {
      std::erase_if(rows_, is_break);
    } else if (starts > 1 || needs_no_spaces || !has_inner_spaces_) {
      fail(parts[1].front().text(), "one board",
           formatted("two boards, with an empty line between them; give each a file of its own{}",
                     needs_no_spaces ? "" : ", or say --spaces cells if that line is a row"));
    }
  }

  [[noreturn]] void fail_at_width(const CellRow& row, std::size_t left, std::size_t width,
                                  std::size_t found) const {
    const bool has_spaces =
        has_inner_spaces_ || std::ranges::any_of(rows_, [](const CellRow& each) {
          return extent_of(each).first > 0 || each.text().starts_with(' ');
        });
    fail(row[left + std::min(width, found)],
         "a row of " + counted(static_cast<std::int64_t>(width), "cell"),
         formatted("{}{}", found,
                   (has_spaces || !has_ground_) && !is_separated_ && found < width
                       ? "; if spaces fill it up, say --spaces cells"
                       : ""));
  }

  /// On a board with ground of its own, every row reaches the edge, and no field is empty.
  void require_filled(const Outline& box) const {
    const Rows rows = rows_in(box);
    const std::size_t first_width = extent_of(rows.front()).end - box.left;
    const std::size_t width =
        has_inner_spaces_ ? static_cast<std::size_t>(box.size.cols) : first_width;
    for (const CellRow& row : rows) {
      const std::size_t end =
          has_inner_spaces_ ? std::min(row.size(), box.left + width) : extent_of(row).end;
      const bool may_be_stripped = board_.spaces == Spaces::gaps && has_inner_spaces_;
      if (end != box.left + width && !may_be_stripped) {
        fail_at_width(row, box.left, width, end - box.left);
      }
      require_no_holes(row, box);
    }
  }

  void require_no_holes(const CellRow& row, const Outline& box) const {
    const bool is_numbers =
        board_.legend.digits_are_prices ||
        is_digit(row[extent_of(row).first].empty() ? ' ' : row[extent_of(row).first][0]);
    if (!has_ground_ || !(is_separated_ || is_numbers)) return;
    for (std::size_t col = box.left; col < box.left + static_cast<std::size_t>(box.size.cols);
         ++col) {
      if (!is_empty_cell(row[col])) continue;
      fail(row[col], "a cell",
           formatted("{}; if it is open ground, say --spaces cells",
                     is_separated_ ? "an empty field" : "a space among digits"));
    }
  }

  /// Only where spaces show themselves to be cells may a row have lost some at its end.
  void require_typed(const Outline& box) const {
    const auto has_space = [&](const CellRow& row) {
      return extent_of(row).first > box.left ||
             extent_of(row).end <
                 std::min(row.size(), box.left + static_cast<std::size_t>(box.size.cols));
    };
    if (std::ranges::none_of(rows_in(box), has_space)) require_filled(box);
  }

  [[nodiscard]] Outlines doubtful(const Outline& tight, const Outline& whole) const {
    if (tight.size.rows < whole.size.rows) {
      return {tight, whole, (tight.top > 0 ? rows_.front() : rows_.back()).text(), "row of spaces"};
    }
    if (tight.left > 0) return {tight, whole, rows_.front().text(), "indent"};
    const CellRow& longest = *std::ranges::max_element(rows_, {}, &CellRow::size);
    return {tight, whole, longest[static_cast<std::size_t>(tight.size.cols)], "column of spaces"};
  }

  /// The size line says how many of the spaces are cells.
  Outline sized(Size size) {
    const auto height = static_cast<std::size_t>(size.rows);
    const auto width = static_cast<std::size_t>(size.cols);
    if (has_ground_ ||
        rows_.size() - static_cast<std::size_t>(std::ranges::count_if(rows_, is_blank_row)) ==
            height) {
      std::erase_if(rows_, is_blank_row);
    }
    while (rows_.size() > height && rows_.back().text().empty()) rows_.pop_back();
    while (rows_.size() > height && rows_.front().text().empty()) rows_.erase(rows_.begin());
    while (rows_.size() > height && is_blank_row(rows_.back())) rows_.pop_back();
    const Outline tight = visible();
    if (rows_.size() != height) {
      const bool would_fit = rows_.size() == width && tight.size.cols == size.rows;
      fail(rows_.size() > height ? rows_[height].text() : rows_.back()[std::string_view::npos],
           counted(size.rows, "row") + " as the size line says",
           formatted("{}{}", rows_.size(), would_fit ? swapped_sizes_hint : ""));
    }
    const std::size_t right = tight.left + static_cast<std::size_t>(tight.size.cols);
    const Outline box{0, std::min(tight.left, right - std::min(right, width)), size};
    const bool has_spaces =
        has_inner_spaces_ || std::ranges::any_of(rows_, [&](const CellRow& row) {
          return extent_of(row).first > box.left ||
                 extent_of(row).end < std::min(row.size(), box.left + width);
        });
    const bool may_be_stripped = board_.spaces == Spaces::cells || (has_spaces && !has_ground_);
    for (const CellRow& row : rows_) {
      const std::size_t end =
          std::max({extent_of(row).end, std::min(row.size(), box.left + width), box.left});
      if (end > box.left + width || (end < box.left + width && !may_be_stripped)) {
        fail_at_width(row, box.left, width, end - box.left);
      }
      require_no_holes(row, box);
    }
    return box;
  }

  std::vector<CellRow>& rows_;
  const BoardLines& board_;
  bool is_separated_;
  bool has_ground_;
  bool has_inner_spaces_;
};

}  // namespace

Outlines find_outline(CellTable& table, const BoardLines& board) {
  return Outliner(table, board).find();
}

}  // namespace gridproof::grid
