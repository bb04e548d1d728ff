# The system's libraries are for another processor, so these are used as headers alone, through a
# folder that has no other headers in it.
set(headers ${PROJECT_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${headers})
foreach(folder boost fmt nlohmann utf8 utf8.h)
  file(CREATE_LINK /usr/include/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
foreach(library Boost::headers fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
  add_library(${library} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${library} INTERFACE ${headers})
endforeach()
# Clang 20 rejects the way that fmt 9 checks its own patterns.
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY FMT_CONSTEVAL=)

# <stop_token> is still experimental in libc++.
add_compile_options(-fwasm-exceptions -fexperimental-library -Werror)
add_link_options(-fwasm-exceptions)
