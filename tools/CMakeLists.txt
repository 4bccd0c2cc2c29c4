# Programs for maintainers. The tests run them; nothing installs them.
add_executable(make-book EXCLUDE_FROM_ALL make_book.cpp)
add_executable(tune-order EXCLUDE_FROM_ALL tune_order.cpp)
add_executable(make-suite EXCLUDE_FROM_ALL make_suite.cpp suite_branches.cpp suite_collisions.cpp
  suite_memory.cpp)
set_target_properties(make-suite PROPERTIES UNITY_BUILD ${FOURINAROW_UNITY})
target_link_libraries(make-suite PRIVATE fourinarow_engine)
target_compile_options(make-suite PRIVATE $<$<CONFIG:Release>:-O2>)
foreach(tool make-book tune-order)
  target_link_libraries(${tool} PRIVATE fourinarow_app)
  # The tools spend their time in the engine, so -O1 is enough for their own code. Fused arithmetic
  # is off because it would make the tuned weights depend on the processor.
  target_compile_options(${tool} PRIVATE $<$<CONFIG:Release>:-O1> -ffp-contract=off)
endforeach()
