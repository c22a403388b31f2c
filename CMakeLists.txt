cmake_minimum_required(VERSION 3.22)
project(
  gridproof
  VERSION 0.1.0
  DESCRIPTION "Solves grid search problems and finds the smallest board on which a solver is wrong"
  LANGUAGES CXX)

option(GRIDPROOF_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(GRIDPROOF_UNITY "Compile the files of a folder as one, which makes a full build quicker" ON)
option(GRIDPROOF_BENCH "Build the benchmark (needs LEMON)" OFF)
option(GRIDPROOF_FUZZ "Build the libFuzzer target (needs clang)" OFF)
set(GRIDPROOF_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")
set(GRIDPROOF_EXTERNAL_DATA "" CACHE PATH "A folder with uva/ and movingai/, for more tests")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wconversion)
if(GRIDPROOF_SANITIZE)
  add_compile_options(-fsanitize=${GRIDPROOF_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${GRIDPROOF_SANITIZE})
  add_compile_definitions(GRIDPROOF_SANITIZED _GLIBCXX_ASSERTIONS)
endif()

include(GNUInstallDirs)
include(tools/cmake/dependencies.cmake)
find_package(nlohmann_json CONFIG REQUIRED)
include(tools/cmake/embed.cmake)
include(tools/cmake/unity.cmake)

add_subdirectory(lib)
add_subdirectory(adapters)

get_property(gridproof_libraries GLOBAL PROPERTY gridproof_libraries)
add_library(gridproof INTERFACE)
target_link_libraries(gridproof INTERFACE ${gridproof_libraries})
add_library(gridproof::gridproof ALIAS gridproof)

add_subdirectory(tools)
if(PROJECT_IS_TOP_LEVEL)
  include(tools/cmake/packaging.cmake)
endif()

if(GRIDPROOF_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GRIDPROOF_BENCH)
  add_subdirectory(tests/bench)
endif()
if(GRIDPROOF_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
