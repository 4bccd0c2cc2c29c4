add_executable(make-book EXCLUDE_FROM_ALL journal.cpp main.cpp plan.cpp batch_solver.cpp)
target_include_directories(make-book PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_link_libraries(make-book PRIVATE fourinarow_engine)
