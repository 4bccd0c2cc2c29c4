find_package(Threads REQUIRED)
target_link_libraries(fourinarow_engine PUBLIC ${CMAKE_THREAD_LIBS_INIT})

# The search stands alone so that its inlining does not depend on what else is in the engine.
set_source_files_properties(search.cpp TARGET_DIRECTORY fourinarow_engine PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)

set(book_file "${CMAKE_CURRENT_SOURCE_DIR}/book.bin")
set_source_files_properties(book_data.cpp TARGET_DIRECTORY fourinarow_engine PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS "FOURINAROW_BOOK_FILE=\"${book_file}\""
  OBJECT_DEPENDS "${book_file}")
