# Gives `target` the header embedded/NAME.hpp, in which embedded::NAME(path) is the text of each
# file that matches `pattern` under `folder`. The program then needs no files beside it.
function(gridproof_embed target name folder pattern)
  file(GLOB paths CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/${pattern}")
  set(cases "")
  foreach(path IN LISTS paths)
    file(READ "${folder}/${path}" text)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${path}")
    string(APPEND cases "  if (path == \"${path}\") return R\"embedded(${text})embedded\";\n")
  endforeach()
  file(CONFIGURE OUTPUT "embedded/${name}.hpp" @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace gridproof::embedded {
inline std::string_view @name@(std::string_view path) {
@cases@  return {};
}
}
]])
  target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()
