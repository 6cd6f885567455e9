# cmake -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build && build/play
cmake_minimum_required(VERSION 3.16)
project(play CXX)

find_package(bloodberets 0.1 REQUIRED)

add_executable(play play.cpp)
target_compile_features(play PRIVATE cxx_std_17)
target_link_libraries(play PRIVATE bloodberets::bloodberets)  # or bloodberets::static
