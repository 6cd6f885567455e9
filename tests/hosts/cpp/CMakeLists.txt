# The example on the shared library, and a replayer on the static one.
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

add_executable(replay replay.cpp)
target_compile_features(replay PRIVATE cxx_std_17)
target_include_directories(replay PRIVATE ${example})
target_link_libraries(replay PRIVATE bloodberets::static)
