#include "gridproof/results/move_table.hpp"

#include <algorithm>
#include <bit>

#include "gridproof/model/arithmetic.hpp"
#include "gridproof/model/operations.hpp"

namespace gridproof::language {
namespace {

std::size_t index_of(const MoveRule& rule, const Model& model) {
  return static_cast<std::size_t>(&rule - model.search().moves.data());
}

bool has_fixed_directions(const MoveRule& rule) { return rule.targets.span != Span::one_use; }

}  // namespace

MoveTable::MoveTable(Model& model, const CellKinds& kinds)
    : least_(kinds.least()),
      kinds_(kinds.size()),
      here_stride_(model.search().profile->moves.reads_here ? kinds_ + 1 : 0),
      state_stride_((kinds_ + 1) * (here_stride_ == 0 ? 1 : kinds_)) {
  choose_slots(model);
}

void MoveTable::choose_slots(Model& model) {
  std::vector<std::pair<Point, std::size_t>> pairs;
  for (const MoveRule& rule : model.search().moves) {
    const std::size_t index = index_of(rule, model);
    if (has_fixed_directions(rule)) {
      const Value directions = model.directions(rule, {{}, model.first_state()});
      for (const Value& dir : items_of(directions)) pairs.emplace_back(dir.point(), index);
    } else {
      // Directions that vary are mostly among these. Any other ends the use of the table.
      pairs.emplace_back(Point{}, index);
      for (const Move move : eight_moves()) pairs.emplace_back(offset_of(move), index);
    }
  }
  pairs = distinct(std::move(pairs));
  if (pairs.empty() || pairs.size() >= max_moves) throw TableOutgrown{};
  for (const auto& [dir, rule] : pairs) {
    if (offsets_.empty() || offsets_.back() != move_of(dir)) offsets_.push_back(move_of(dir));
    slots_.push_back({rule, offsets_.size() - 1});
  }
}

void MoveTable::grow(const Model& model) {
  const std::uint32_t states = model.search().states.empty() ? 1 : model.states().size();
  if (states <= states_) return;
  constexpr std::size_t most_steps = std::size_t{1} << 22;
  const std::size_t entries = states * state_stride_;
  if (entries * slots_.size() > most_steps ||
      !model.budget().memory().allows(32 * entries * slots_.size())) {
    throw TableOutgrown{};
  }
  const std::size_t known = states_ * state_stride_;
  model.budget().spend((entries - known) / 4);
  masks_.resize(entries * offsets_.size(), unknown);
  sole_successors_.resize(masks_.size(), unfilled);
  next_states_.resize(entries * slots_.size());
  costs_.resize(entries * slots_.size());
  for (std::size_t closed = known + kinds_; closed < entries; closed += kinds_ + 1) {
    std::fill_n(&masks_[closed * offsets_.size()], offsets_.size(), 0);
    std::fill_n(&sole_successors_[closed * offsets_.size()], offsets_.size(), illegal);
  }
  states_ = states;
}

void MoveTable::fill(Model& model, const CellKinds& kinds, std::uint32_t state, std::size_t here,
                     std::size_t there) try {
  const std::size_t entry = row(state, here) + there;
  if (mask(entry, 0) != unknown) return;
  const Node from{kinds.example(here), state};
  const bool reads_dir = model.search().profile->moves.reads_dir;
  std::array<MoveMask, max_moves> masks{};
  for (const MoveRule& rule : model.search().moves) {
    const Value directions = model.directions(rule, from);
    std::optional<Transition> move;
    for (const Value& dir : items_of(directions)) {
      const auto slot = std::ranges::find_if(slots_, [&](const Slot& each) {
        return each.rule == index_of(rule, model) && offsets_[each.offset] == move_of(dir.point());
      });
      if (slot == slots_.end()) throw TableOutgrown{};
      if (reads_dir || &dir == items_of(directions).data()) {
        move = model.try_step(rule, from, kinds.example(there), dir.point());
      }
      if (!move) continue;
      const auto index = static_cast<std::size_t>(slot - slots_.begin());
      masks[slot->offset] |= MoveMask{1} << index;
      next_states_[entry * slots_.size() + index] = move->target.state;
      costs_[entry * slots_.size() + index] = move->cost;
    }
  }
  grow(model);
  for (std::size_t offset = 0; offset < offsets_.size(); ++offset) {
    const MoveMask legal = masks_[entry * offsets_.size() + offset] = masks[offset];
    std::uint32_t& sole = sole_successors_[entry * offsets_.size() + offset] = illegal;
    for (MoveMask left = legal; left != 0; left &= left - 1) {
      const std::uint32_t next =
          next_state(entry, static_cast<std::size_t>(std::countr_zero(left)));
      has_choices_ = has_choices_ || (sole != illegal && sole != next);
      sole = next;
    }
  }
} catch (const DescriptionError&) {
  throw TableOutgrown{};
}

/// Fills the table for all the states that can follow the first, if they are few.
std::optional<std::vector<std::uint32_t>> MoveTable::close(Model& model, const CellKinds& kinds,
                                                           const std::vector<std::size_t>& open) {
  constexpr std::size_t most_states = 10;
  const std::span heres(open.data(), here_stride_ == 0 ? 1 : open.size());
  const double affordable = std::max(1024.0, model.evaluator().instance().cell_count() / 16);
  if (open.empty() || static_cast<double>(heres.size() * open.size()) > affordable) {
    return std::nullopt;
  }
  std::vector states{model.first_state()};
  for (std::size_t done = 0; done < states.size(); ++done) {
    for (std::size_t pair = 0; pair < heres.size() * open.size(); ++pair) {
      const std::size_t here = heres[pair / open.size()];
      const std::size_t there = open[pair % open.size()];
      fill(model, kinds, states[done], here, there);
      const std::size_t entry = row(states[done], here) + there;
      for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        if (is_legal(entry, slot) && std::ranges::count(states, next_state(entry, slot)) == 0) {
          states.push_back(next_state(entry, slot));
        }
      }
      if (states.size() > most_states) return std::nullopt;
    }
  }
  return states;
}

const TableShape* MoveTable::shape(Model& model, const CellKinds& kinds) {
  if (const auto known = shapes_.find(model.first_state()); known != shapes_.end()) {
    return known->second ? &*known->second : nullptr;
  }
  // Some kinds are walls in every case, and the moves need not make sense on those.
  const auto is_plain = [](const Place& wall) {
    return !wall.condition && wall.cells->op == Op::literal;
  };
  std::vector<std::size_t> open;
  const RuleView no_margin;
  for (std::size_t kind = 0; kind < kinds_; ++kind) {
    if (std::ranges::none_of(model.search().walls, [&](const Place& wall) {
          return is_plain(wall) &&
                 model.evaluator().names(wall.cells->value, kinds.example(kind), no_margin);
        })) {
      open.push_back(kind);
    }
  }
  const auto states = close(model, kinds, open);
  std::optional<TableShape>& shape = shapes_[model.first_state()];
  return states ? &shape.emplace(shape_of(*this, *states, open, here_stride_ != 0)) : nullptr;
}

}  // namespace gridproof::language
