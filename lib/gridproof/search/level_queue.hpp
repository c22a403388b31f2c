#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <utility>

#include <boost/container/small_vector.hpp>

#include "gridproof/core/rules.hpp"

namespace gridproof {

/// Room for the states of one level. The first few need no allocation, which on a chessboard would
/// take as long as the search.
using LevelRoom = boost::container::small_vector<State, 64>;

/// A BGL Buffer that gives out one level and takes in the next, so no state needs a distance. It
/// is a handful of pointers, which the compiler can keep in registers.
class LevelQueue {
 public:
  LevelQueue(std::span<const State> level, LevelRoom& next)
      : head_(level.data()),
        level_end_(level.data() + level.size()),
        next_(&next),
        tail_(next.data()),
        room_end_(next.data() + next.size()) {}

  [[nodiscard]] bool empty() const { return head_ == level_end_; }
  [[nodiscard]] State top() const { return *head_; }
  void pop() { ++head_; }

  /// Says whether the next `push` counts.
  void keep_next(bool keep) { keep_ = keep; }
  void push(State state) {
    if (tail_ == room_end_) [[unlikely]] {
      tail_ = grow(*next_);
      room_end_ = next_->data() + next_->size();
    }
    *tail_ = state;
    tail_ += static_cast<std::ptrdiff_t>(keep_);
  }
  [[nodiscard]] std::size_t pushed() const {
    return static_cast<std::size_t>(tail_ - next_->data());
  }

 private:
  /// Returns the first new place.
  [[gnu::noinline]] static State* grow(LevelRoom& states) {
    const std::size_t size = states.size();
    states.resize(std::max(2 * size, states.capacity()), boost::container::default_init);
    return states.data() + size;
  }

  const State* head_;
  const State* level_end_;
  LevelRoom* next_;
  State* tail_;
  State* room_end_;
  bool keep_ = true;
};

/// The storage behind a LevelQueue: the current level, and room for the next.
class Levels {
 public:
  Levels() = default;
  Levels(const Levels&) = delete;
  Levels& operator=(const Levels&) = delete;

  [[nodiscard]] std::size_t size() const { return size_; }
  void add(State state) {
    if (size_ == current_->size()) current_->push_back(state);
    (*current_)[size_++] = state;
  }

  LevelQueue open() { return {{current_->data(), size_}, *next_}; }
  /// What the queue took in becomes the current level.
  void close(const LevelQueue& queue) {
    size_ = queue.pushed();
    std::swap(current_, next_);
  }

 private:
  std::array<LevelRoom, 2> rooms_;
  LevelRoom* current_ = &rooms_.front();
  LevelRoom* next_ = &rooms_.back();
  std::size_t size_ = 0;
};

}  // namespace gridproof
