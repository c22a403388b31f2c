#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace gridproof::java {

/// The name of the public top-level type, after which javac wants the file named.
std::optional<std::string> public_type(std::string_view source);

/// The full name of a compiled class under `folder` that has a `main`; `preferred` if that has.
std::optional<std::string> main_class(const std::filesystem::path& folder,
                                      std::string_view preferred);

}  // namespace gridproof::java
