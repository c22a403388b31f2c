#pragma once

#include "gridproof/verify/built_in_subject.hpp"
#include "gridproof/verify/described_subject.hpp"

/// The cases of the file that a user gives to `verify`; none without a path. A right solver may
/// fail on anything that its judge would never send, so that is refused.
namespace gridproof::cli {

Input given_input(const BuiltInSubject& subject, const std::optional<std::string>& path);
std::vector<language::Instance> given_input(const DescribedSubject& subject,
                                            const std::optional<std::string>& path);

}  // namespace gridproof::cli
