# What `find_package(fourinarow)` loads.
include("${CMAKE_CURRENT_LIST_DIR}/utf8proc.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/engine.cmake")
