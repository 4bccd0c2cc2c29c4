# Programs for maintainers. The tests run them; nothing installs them.
add_executable(make-book EXCLUDE_FROM_ALL make_book.cpp)
target_link_libraries(make-book PRIVATE fourinarow_app)
