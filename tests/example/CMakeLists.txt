cmake_minimum_required(VERSION 3.22)
project(ice LANGUAGES CXX)

find_package(gridproof CONFIG REQUIRED)
add_executable(ice main.cpp)
target_link_libraries(ice PRIVATE gridproof::gridproof)
add_executable(described described.cpp)
target_link_libraries(described PRIVATE gridproof::gridproof)
