cmake_minimum_required(VERSION 3.22)
project(every_call LANGUAGES CXX)

find_package(fourinarow 1.0 REQUIRED)
add_executable(every_call every_call.cpp)
target_link_libraries(every_call PRIVATE fourinarow::engine)
