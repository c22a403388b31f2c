#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "gridproof/core/problem.hpp"

namespace gridproof {

/// Skips lines such as "Sample Input". They are no title unless numbers or squares follow: above a
/// bare board one might be a mistyped row.
void skip_title(TextReader& reader, const Alphabet& alphabet);

/// Reads a file case by case, so that each can be answered before the next is looked at. A
/// LimitError from `visit` is given the place of its case.
void for_each_case(
    const Problem& problem, TextReader& reader,
    const std::function<void(std::int64_t number, Case& item, Position start)>& visit);

Input read_input(const Problem& problem, TextReader& reader);
/// What stands before the first case of a file, and after the last.
void write_opening(std::string& text, Framing framing, std::int64_t case_count);
void write_closing(std::string& text, Framing framing);
/// A case, after whatever parts it from the one before.
void write_case(std::string& text, const Problem& problem, const Case& item, bool is_first);

std::string write_input(const Problem& problem, std::span<const Case> input);

}  // namespace gridproof
