# What `cmake --install` and `cpack` deliver.
include(CMakePackageConfigHelpers)

install(TARGETS gridproof_program)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The program prints its own man page and completions.
function(gridproof_install_printed kind name folder)
  set(file "${PROJECT_BINARY_DIR}/${kind}.txt")
  add_custom_command(OUTPUT "${file}" COMMAND gridproof_program --print ${kind} > "${file}" DEPENDS gridproof_program)
  add_custom_target(gridproof_${kind} ALL DEPENDS "${file}")
  install(FILES "${file}" RENAME ${name} DESTINATION ${folder})
endfunction()
gridproof_install_printed(man gridproof.1 ${CMAKE_INSTALL_MANDIR}/man1)
gridproof_install_printed(bash gridproof ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
gridproof_install_printed(zsh _gridproof ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gridproof)
install(TARGETS gridproof ${gridproof_libraries} EXPORT targets)
install(EXPORT targets NAMESPACE gridproof:: DESTINATION ${package_folder})
install(DIRECTORY lib/gridproof TYPE INCLUDE FILES_MATCHING PATTERN "*.hpp" PATTERN page EXCLUDE)
install(DIRECTORY adapters DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/gridproof FILES_MATCHING PATTERN "*.hpp")
write_basic_package_version_file(gridproof-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES tools/cmake/gridproof-config.cmake tools/cmake/dependencies.cmake
              "${PROJECT_BINARY_DIR}/gridproof-config-version.cmake" DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The gridproof maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Solves mazes, knight moves and other grid problems on Boost.Graph,
draws their state graphs and verifies hand-written solvers against them.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The library needs the first four, and `verify` needs a compiler.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libboost-dev (>= 1.74), libfmt-dev, libgmp-dev, libutf8proc-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, graphviz")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, default-jdk-headless")
include(CPack)
