# Shared by this build and by the installed package.
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(Threads REQUIRED)

# Defines gridproof::NAME for a library that ships no CMake package.
function(gridproof_find_library name header)
  if(TARGET gridproof::${name})
    return()
  endif()
  string(TOUPPER "GRIDPROOF_${name}" prefix)
  find_library(${prefix}_LIBRARY ${name} REQUIRED)
  find_path(${prefix}_INCLUDE_DIR ${header} REQUIRED)
  # Linked by name, so that a static link takes the archive.
  cmake_path(GET ${prefix}_LIBRARY PARENT_PATH folder)
  add_library(gridproof::${name} INTERFACE IMPORTED GLOBAL)
  target_link_directories(gridproof::${name} INTERFACE "${folder}")
  target_link_libraries(gridproof::${name} INTERFACE ${name})
  target_include_directories(gridproof::${name} INTERFACE "${${prefix}_INCLUDE_DIR}")
endfunction()

gridproof_find_library(gmp gmpxx.h)
gridproof_find_library(utf8proc utf8proc.h)
