find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)

file(GLOB sources CONFIGURE_DEPENDS *.cpp cli/*.cpp commands/*.cpp)
add_executable(gridproof_program ${sources})
target_link_libraries(gridproof_program PRIVATE gridproof::gridproof Boost::program_options nlohmann_json::nlohmann_json)
target_include_directories(gridproof_program PRIVATE .)
target_compile_definitions(gridproof_program PRIVATE GRIDPROOF_VERSION="${PROJECT_VERSION}")
set_target_properties(gridproof_program PROPERTIES OUTPUT_NAME gridproof RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
