#pragma once

#include "gridproof/language/cursor.hpp"
#include "gridproof/language/description.hpp"

/// The statements of a description. Each function reads one if it comes next, and says whether it
/// did.
namespace gridproof::language {

bool parse_fact(Cursor& cursor, Description& description);
bool parse_input(Cursor& cursor, Description& description);
bool parse_rule(Cursor& cursor, Search& search);
bool parse_output(Cursor& cursor, std::vector<OutputStatement>& output, int depth = 0);

/// Reads a name that is being declared.
Token parse_new_name(Cursor& cursor);
/// Fails at a statement that is none of `known`, which are given a space apart.
[[noreturn]] void fail_at_statement(const Cursor& cursor, std::string_view known);

inline constexpr std::string_view rule_words =
    "wall state start goal move slide margin wrap no within minimize maximize accept";
inline constexpr std::string_view output_words = "print write return if elif else for";

/// All the statements, with their names still to be resolved.
Description parse_description(std::shared_ptr<const Source> source);

}  // namespace gridproof::language
