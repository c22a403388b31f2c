cmake_minimum_required(VERSION 3.22)
project(
  gridproof
  VERSION 0.1.0
  DESCRIPTION "Solves grid search problems and finds the smallest board on which a solver is wrong"
  LANGUAGES CXX)

option(GRIDPROOF_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(GRIDPROOF_BENCH "Build the benchmark (needs LEMON)" OFF)
option(GRIDPROOF_FUZZ "Build the libFuzzer target (needs clang)" OFF)
set(GRIDPROOF_EXTERNAL_DATA "" CACHE PATH "A folder with uva/ and movingai/, for more tests")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wconversion)

include(GNUInstallDirs)
include(tools/cmake/dependencies.cmake)
find_package(nlohmann_json CONFIG REQUIRED)
include(tools/cmake/embed.cmake)

add_subdirectory(lib)
add_subdirectory(adapters)
add_subdirectory(tools)
