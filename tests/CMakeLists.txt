find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework graph)

function(gridproof_test_program name)
  file(GLOB sources CONFIGURE_DEPENDS main.cpp ${ARGN})
  add_executable(${name} ${sources})
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE Boost::unit_test_framework)
  target_compile_definitions(${name} PRIVATE GRIDPROOF_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # g++ takes the files of a unity build for headers, in which a fixture could not be file-local.
  if(GRIDPROOF_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(${name} PRIVATE -Wno-subobject-linkage)
  endif()
  # In later versions, BOOST_TEST with a message sets off this warning by itself.
  if(Boost_VERSION VERSION_GREATER 1.74.0)
    target_compile_options(${name} PRIVATE -Wno-conversion)
  endif()
endfunction()

# Registers Boost.Test suites, or single cases, under a label.
function(gridproof_tests program label)
  foreach(filter IN LISTS ARGN)
    add_test(NAME ${filter} COMMAND ${program} --run_test=${filter})
    set_tests_properties(${filter} PROPERTIES LABELS ${label} TIMEOUT 7200 SKIP_REGULAR_EXPRESSION "SKIPPED:")
  endforeach()
endfunction()

# These call the library.
gridproof_test_program(gridproof_library_tests support/cases.cpp oracles/*.cpp adapters/*.cpp core/*.cpp count/*.cpp
                       generate/*.cpp judge/*.cpp octile/*.cpp render/*.cpp results/*.cpp search/*.cpp)
target_link_libraries(gridproof_library_tests PRIVATE gridproof_adapters gridproof_synthesis gridproof_render Boost::graph)
gridproof_compile_together(gridproof_library_tests oracles adapters core results)
gridproof_tests(gridproof_library_tests library contract grid_options counting statements reading machine searches checking generators reduced graph_files
                kernels)

# These run the real program.
gridproof_test_program(gridproof_program_tests support/shell.cpp cli/*.cpp verify/*.cpp)
target_link_libraries(gridproof_program_tests PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(gridproof_program_tests PRIVATE GRIDPROOF_PROGRAM="$<TARGET_FILE:gridproof_program>")
gridproof_compile_together(gridproof_program_tests cli verify)
add_dependencies(gridproof_program_tests gridproof_program)
gridproof_tests(gridproof_program_tests program program pasted_boards files limits protocols pictures scen verifying surroundings
                language descriptions described)
gridproof_tests(gridproof_program_tests compilers judges dialects)
gridproof_tests(gridproof_program_tests slow solvers/wrong_ones_are_convicted solvers/a_suite_alone_fails_every_wrong_one
                solvers/right_ones_pass solvers/each_judge_tells_a_right_solver_from_its_mutant docs page)

if(GRIDPROOF_EXTERNAL_DATA)
  gridproof_tests(gridproof_program_tests program external)
  set_tests_properties(external PROPERTIES ENVIRONMENT "GRIDPROOF_EXTERNAL_DATA=${GRIDPROOF_EXTERNAL_DATA}")
endif()

add_test(NAME installed COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/example/run_installed" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}" "${CMAKE_CXX_COMPILER}")
set_tests_properties(installed PROPERTIES LABELS slow)
add_test(NAME layers COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/layers")
