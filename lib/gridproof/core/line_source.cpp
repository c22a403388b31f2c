#include "gridproof/core/line_source.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace gridproof {
namespace {

constexpr std::size_t chunk_size = std::size_t{64} << 10;

}  // namespace

LineSource::LineSource(File file) : file_(std::move(file)), size_(file_->size()) {
  buffer_.resize(size_ == 0 ? chunk_size : std::min<std::size_t>(size_ + 1, chunk_size));
}

LineSource::LineSource(std::string text)
    : size_(text.size()), buffer_(std::move(text)), end_(size_) {
  unify_line_ends(0);
}

std::optional<std::string_view> LineSource::next() {
  const auto line = peek(0);
  if (line) begin_ = std::min(begin_ + line->size() + 1, end_);
  return line;
}

std::optional<std::string_view> LineSource::peek(std::size_t distance) {
  if (distance < peeked_lines_) peeked_lines_ = peeked_bytes_ = 0;
  while (const auto length = measure_line(peeked_bytes_)) {
    if (peeked_lines_ == distance) {
      return std::string_view(buffer_.data() + begin_ + peeked_bytes_, *length);
    }
    ++peeked_lines_;
    peeked_bytes_ += *length + 1;
  }
  return std::nullopt;
}

std::optional<std::size_t> LineSource::measure_line(std::size_t offset) {
  for (std::size_t searched = offset;;) {
    const std::string_view held(buffer_.data() + begin_, end_ - begin_);
    if (const auto end = held.find('\n', searched); end != std::string_view::npos) {
      return end - offset;
    }
    // Binary data may never end a line; the caller refuses it at its first NUL.
    if (held.find('\0', searched) != std::string_view::npos || !read_more()) {
      return held.size() > offset ? std::optional(held.size() - offset) : std::nullopt;
    }
    searched = std::max(offset, held.size());
  }
}

bool LineSource::read_more() {
  if (!file_) return false;
  if (begin_ > 0) {
    std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
    end_ -= std::exchange(begin_, 0);
  }
  if (end_ == buffer_.size()) buffer_.resize(2 * end_);
  const std::size_t count = file_->read(std::span(buffer_).subspan(end_));
  if (count == 0) {
    file_.reset();
    return false;
  }
  end_ += count;
  unify_line_ends(end_ - count);
  return true;
}

void LineSource::unify_line_ends(std::size_t from) {
  std::string_view fresh(buffer_.data() + from, end_ - from);
  end_ = from;
  while (!fresh.empty()) {
    if (std::exchange(after_carriage_return_, false) && fresh.front() == '\n') {
      fresh.remove_prefix(1);
    }
    const std::size_t length = std::min(fresh.find('\r'), fresh.size());
    if (fresh.data() != buffer_.data() + end_) {
      std::memmove(buffer_.data() + end_, fresh.data(), length);
    }
    end_ += length;
    if (length == fresh.size()) return;
    buffer_[end_++] = '\n';
    after_carriage_return_ = true;
    fresh.remove_prefix(length + 1);
  }
}

}  // namespace gridproof
