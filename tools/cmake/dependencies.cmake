# Shared by this build and by the installed package.
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(Threads REQUIRED)

# GMP ships no CMake package.
if(NOT TARGET gridproof::gmp)
  find_library(GRIDPROOF_GMP_LIBRARY gmp REQUIRED)
  find_path(GRIDPROOF_GMP_INCLUDE_DIR gmpxx.h REQUIRED)
  # Linked by name, so that a static link takes the archive.
  cmake_path(GET GRIDPROOF_GMP_LIBRARY PARENT_PATH gridproof_gmp_folder)
  add_library(gridproof::gmp INTERFACE IMPORTED GLOBAL)
  target_link_directories(gridproof::gmp INTERFACE "${gridproof_gmp_folder}")
  target_link_libraries(gridproof::gmp INTERFACE gmp)
  target_include_directories(gridproof::gmp INTERFACE "${GRIDPROOF_GMP_INCLUDE_DIR}")
endif()
