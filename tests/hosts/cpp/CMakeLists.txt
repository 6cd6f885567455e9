# The example on the shared library, and the tests' programs on the static one.
cmake_minimum_required(VERSION 3.16)
project(hosts CXX)

set(example ../../../examples/cpp)
add_compile_options(-Wall -Wextra -Werror -pedantic)
add_subdirectory(${example} example)

find_package(bloodberets 99 QUIET)
if(bloodberets_FOUND)
  message(FATAL_ERROR "the package claims a version that it does not have")
endif()
find_package(bloodberets REQUIRED)

foreach(program replay tour)
  add_executable(${program} ${program}.cpp)
  target_compile_features(${program} PRIVATE cxx_std_17)
  target_include_directories(${program} PRIVATE ${example})
  target_link_libraries(${program} PRIVATE bloodberets::static)
endforeach()
