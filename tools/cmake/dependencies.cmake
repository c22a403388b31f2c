# Shared by this build and by the installed package.
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(Threads REQUIRED)

# GMP ships no CMake package.
if(NOT TARGET gridproof::gmp)
  find_library(GRIDPROOF_GMP_LIBRARY gmp REQUIRED)
  find_path(GRIDPROOF_GMP_INCLUDE_DIR gmpxx.h REQUIRED)
  add_library(gridproof::gmp UNKNOWN IMPORTED GLOBAL)
  set_target_properties(
    gridproof::gmp PROPERTIES IMPORTED_LOCATION "${GRIDPROOF_GMP_LIBRARY}"
                              INTERFACE_INCLUDE_DIRECTORIES "${GRIDPROOF_GMP_INCLUDE_DIR}")
endif()
