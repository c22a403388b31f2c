# One target for each folder. A folder may include only from those that it links.
function(gridproof_library name)
  file(GLOB sources CONFIGURE_DEPENDS "gridproof/${name}/*.cpp")
  add_library(gridproof_${name} STATIC ${sources})
  target_link_libraries(gridproof_${name} PUBLIC ${ARGN})
  set_target_properties(gridproof_${name} PROPERTIES EXPORT_NAME ${name})
  gridproof_compile_together(gridproof_${name} gridproof/${name})
  set_property(GLOBAL APPEND PROPERTY gridproof_libraries gridproof_${name})
endfunction()

gridproof_library(core Boost::headers fmt::fmt-header-only Threads::Threads gridproof::utf8proc)
gridproof_library(rules gridproof_core)
gridproof_library(graph gridproof_rules)
gridproof_library(search gridproof_graph)
gridproof_library(count gridproof_search gridproof::gmp)
gridproof_library(judge gridproof_core)
gridproof_library(generate gridproof_core)
gridproof_library(run gridproof_core)
gridproof_library(language gridproof_core)
gridproof_library(instance gridproof_language)
gridproof_library(model gridproof_instance)
gridproof_library(results gridproof_model gridproof_count)
gridproof_library(output gridproof_results gridproof_judge)
gridproof_library(synthesis gridproof_output gridproof_generate)
gridproof_library(verify gridproof_synthesis gridproof_run)
gridproof_library(octile gridproof_search)
gridproof_library(render gridproof_octile)

# Boost.Sort and Boost.Range, which the other files use, both declare boost::sort.
set_source_files_properties(gridproof/count/frontier.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_compile_features(gridproof_core PUBLIC cxx_std_20)
target_include_directories(
  gridproof_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
                        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# Boost.Graph 1.74 includes headers that Boost itself has deprecated.
target_compile_definitions(gridproof_core PUBLIC BOOST_ALLOW_DEPRECATED_HEADERS BOOST_BIND_GLOBAL_PLACEHOLDERS)

foreach(name instance render)
  target_link_libraries(gridproof_${name} PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
endforeach()
gridproof_embed(gridproof_render page "${CMAKE_CURRENT_SOURCE_DIR}/gridproof/render/page" "page.*")
