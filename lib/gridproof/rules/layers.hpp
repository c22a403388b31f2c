#pragma once

#include <bit>
#include <cstddef>

#include "gridproof/rules/terrain.hpp"

/// Rules that remember something. Each wraps other rules and adds a few bits to their states. When
/// the ruleset does not ask for one, it adds no bits and changes nothing.
namespace gridproof {

/// The bookkeeping that the layers share: a state is the inner state followed by the layer's bits.
template <class Inner>
class Layer {
 public:
  [[nodiscard]] std::size_t state_count() const { return inner_.state_count() << bits_; }
  [[nodiscard]] Place place(State state) const {
    const Place below = inner_.place(inner_state(state));
    return {below.cell, join(below.layer, value(state))};
  }

  [[nodiscard]] const Terrain& terrain() const { return inner_.terrain(); }
  [[nodiscard]] unsigned layer_bits() const { return inner_.layer_bits() + bits_; }
  [[nodiscard]] State start_state(TileIndex index) const {
    return join(inner_.start_state(index), 0);
  }
  [[nodiscard]] const Ground& ground(State state) const {
    return inner_.ground(inner_state(state));
  }
  template <class Accept>
  [[nodiscard]] MoveMask moves_onto(State state, Accept accept) const {
    return inner_.moves_onto(inner_state(state), accept);
  }

  [[nodiscard]] const Inner& inner() const { return inner_; }
  [[nodiscard]] State inner_state(State state) const { return state >> bits_; }
  [[nodiscard]] std::uint32_t value(State state) const { return state & ((1U << bits_) - 1); }

 protected:
  Layer(const Terrain& terrain, std::uint32_t highest_value)
      : inner_(terrain), bits_(static_cast<unsigned>(std::bit_width(highest_value))) {}

  [[nodiscard]] bool is_used() const { return bits_ != 0; }
  [[nodiscard]] State join(State inner_state, std::uint32_t value) const {
    return inner_state << bits_ | value;
  }

 private:
  Inner inner_;
  unsigned bits_;
};

/// A route may enter a few walls. The value is how many it has entered.
template <class Inner>
class WithBreaks : public Layer<Inner> {
 public:
  explicit WithBreaks(const Terrain& terrain)
      : Layer<Inner>(terrain, terrain.breaks()), allowed_(terrain.breaks()) {}

  [[nodiscard]] MoveMask moves(State state) const {
    const MoveMask open = this->inner().moves(this->inner_state(state));
    return this->value(state) < allowed_ ? open | this->moves_onto(state, is_wall) : open;
  }
  [[nodiscard]] Step step(State state, unsigned move) const {
    const auto [target, weight] = this->inner().step(this->inner_state(state), move);
    const bool breaks = is_wall(this->terrain().tiles()[target >> this->inner().layer_bits()]);
    return {this->join(target, this->value(state) + static_cast<std::uint32_t>(breaks)), weight};
  }

 private:
  static constexpr auto is_wall = [](Tile tile) { return tile == Tile::wall; };
  std::uint32_t allowed_;
};

/// A door lets through a route that has visited its key. The value is the set of keys held.
template <class Inner>
class WithKeys : public Layer<Inner> {
 public:
  explicit WithKeys(const Terrain& terrain)
      : Layer<Inner>(terrain, (1U << terrain.keys().size()) - 1) {}

  [[nodiscard]] MoveMask moves(State state) const {
    const MoveMask open = this->inner().moves(this->inner_state(state));
    if (!this->is_used()) return open;
    const auto is_locked = [&](Tile tile) {
      return (this->terrain().ground(tile).door & ~this->value(state)) != 0;
    };
    return open & ~this->moves_onto(state, is_locked);
  }
  [[nodiscard]] Step step(State state, unsigned move) const {
    const auto [target, weight] = this->inner().step(this->inner_state(state), move);
    return {this->join(target, this->value(state) | this->inner().ground(target).key), weight};
  }
  [[nodiscard]] State start_state(TileIndex index) const {
    const State start = this->inner().start_state(index);
    return this->join(start, this->inner().ground(start).key);
  }
};

/// A change of heading has a price. The value is 1 + the last move, or 0 before the first.
template <class Inner>
class WithHeading : public Layer<Inner> {
 public:
  explicit WithHeading(const Terrain& terrain)
      : Layer<Inner>(terrain, terrain.rules().turn_cost > 0
                                  ? static_cast<std::uint32_t>(terrain.rules().moves.size())
                                  : 0),
        turn_cost_(terrain.rules().turn_cost),
        first_move_turns_(terrain.rules().first_move_turns) {}

  [[nodiscard]] MoveMask moves(State state) const {
    const bool has_arrived = this->value(state) != 0 && this->ground(state).dead_end;
    return has_arrived ? 0 : this->inner().moves(this->inner_state(state));
  }
  [[nodiscard]] Step step(State state, unsigned move) const {
    const auto [target, weight] = this->inner().step(this->inner_state(state), move);
    if (!this->is_used()) return {target, weight};
    const std::uint32_t heading = this->value(state);
    const bool turns = heading == 0 ? first_move_turns_ : heading != move + 1;
    return {this->join(target, move + 1), turns ? weight + turn_cost_ : weight};
  }

 private:
  Weight turn_cost_;
  bool first_move_turns_;
};

}  // namespace gridproof
