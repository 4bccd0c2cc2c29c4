cmake_minimum_required(VERSION 3.22)
project(ask LANGUAGES CXX)

find_package(fourinarow 1 REQUIRED)
add_executable(ask ask.cpp)
target_link_libraries(ask PRIVATE fourinarow::engine)
