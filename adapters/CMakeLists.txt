file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(gridproof_adapters STATIC ${sources})
target_link_libraries(gridproof_adapters PUBLIC gridproof_output)
gridproof_compile_together(gridproof_adapters grid)
target_include_directories(
  gridproof_adapters PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
                            $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/gridproof/adapters>)
set_target_properties(gridproof_adapters PROPERTIES EXPORT_NAME adapters)
set_property(GLOBAL APPEND PROPERTY gridproof_libraries gridproof_adapters)
gridproof_embed(gridproof_adapters catalog "${CMAKE_CURRENT_SOURCE_DIR}/catalog" "*/*.problem")
