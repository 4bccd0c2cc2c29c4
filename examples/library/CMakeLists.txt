cmake_minimum_required(VERSION 3.22)
project(ask LANGUAGES CXX)

find_package(fourinarow 1 REQUIRED)
add_executable(ask ask.cpp)
target_link_libraries(ask PRIVATE fourinarow::engine)

# A shared object, such as a Python extension, can link it too.
add_library(ask_shared SHARED ask.cpp)
target_link_libraries(ask_shared PRIVATE fourinarow::engine)
