# Gives `target` the header embedded/NAME.hpp, in which embedded::NAME lists the path and the text of
# each file that matches `pattern` under `folder`. The program then needs no files beside it.
function(gridproof_embed target name folder pattern)
  file(GLOB paths CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/${pattern}")
  set(entries "")
  foreach(path IN LISTS paths)
    file(READ "${folder}/${path}" text)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${path}")
    string(APPEND entries "  {\"${path}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT "embedded/${name}.hpp" @ONLY CONTENT [[
#pragma once
#include <string_view>
#include <utility>
namespace gridproof::embedded {
inline constexpr std::pair<std::string_view, std::string_view> @name@[] = {
@entries@};
}
]])
  target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()
