find_package(fmt REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(Threads REQUIRED)

# Gives a target the headers of the named folders and no others, so that a layer cannot include
# from one below it.
function(ratrun_see_folders target scope)
  set(view ${CMAKE_CURRENT_BINARY_DIR}/${target}.headers)
  file(MAKE_DIRECTORY ${view})
  foreach(folder IN LISTS ARGN)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${folder} ${view}/${folder} SYMBOLIC)
  endforeach()
  target_include_directories(${target} ${scope} ${view})
endfunction()

add_library(ratrun STATIC)
add_library(ratrun::ratrun ALIAS ratrun)
target_compile_features(ratrun PUBLIC cxx_std_20)
target_include_directories(ratrun PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(ratrun PRIVATE fmt::fmt Threads::Threads)

set(engine_folders)
foreach(folder maze generate search routes formats)
  list(APPEND engine_folders ${folder})
  ratrun_sources(sources ${folder})
  add_library(ratrun_${folder} OBJECT ${sources})
  target_include_directories(ratrun_${folder} PRIVATE ${PROJECT_SOURCE_DIR}/include)
  ratrun_see_folders(ratrun_${folder} PRIVATE ${engine_folders})
  target_link_libraries(ratrun_${folder} PRIVATE fmt::fmt)
  target_sources(ratrun PRIVATE $<TARGET_OBJECTS:ratrun_${folder}>)
endforeach()
target_link_libraries(ratrun_routes PRIVATE Boost::headers)
# Boost 1.74 would use base classes that libc++ no longer has.
target_compile_definitions(ratrun_routes PRIVATE BOOST_NO_CXX98_FUNCTION_BASE)
target_compile_options(ratrun_search PRIVATE $<$<CONFIG:Release>:-O3>)

# The engine with its internal headers, for the rest of the project.
add_library(ratrun_engine INTERFACE)
ratrun_see_folders(ratrun_engine INTERFACE ${engine_folders})
target_link_libraries(ratrun_engine INTERFACE ratrun)

if(NOT RATRUN_APPS AND NOT EMSCRIPTEN)
  return()
endif()

find_package(nlohmann_json REQUIRED GLOBAL)

function(ratrun_layer folder)
  ratrun_sources(sources ${folder})
  add_library(ratrun_${folder} STATIC ${sources})
  ratrun_see_folders(ratrun_${folder} PUBLIC ${folder})
  target_link_libraries(ratrun_${folder} PUBLIC ${ARGN} PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
  target_include_directories(ratrun_${folder} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()

ratrun_layer(game ratrun_engine)
ratrun_layer(lab ratrun_engine)
ratrun_layer(text ratrun_engine)
ratrun_layer(draw ratrun_text)
ratrun_layer(open ratrun_draw ratrun_game)
ratrun_layer(book ratrun_open)
ratrun_layer(views ratrun_book ratrun_lab)
ratrun_layer(flows ratrun_views)
# Flows only pass things on, so the quicker build is worth more than the optimiser.
target_compile_options(ratrun_flows PRIVATE $<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>)
target_precompile_headers(ratrun_flows PRIVATE <chrono> <deque> <functional> <map> <stop_token> <variant>)

# The levels and the translations are built into the programs.
set(campaign_file ${PROJECT_SOURCE_DIR}/assets/levels/campaign.txt)
file(GLOB catalogue_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/translations/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${campaign_file} ${catalogue_files})
file(READ ${campaign_file} campaign)
file(CONFIGURE OUTPUT embedded/campaign.inc CONTENT "R\"levels(@campaign@)levels\"" @ONLY)
foreach(path IN LISTS catalogue_files)
  cmake_path(GET path STEM language)
  file(READ ${path} json)
  string(APPEND catalogues "Catalogue{\"${language}\", R\"json(${json})json\"},\n")
endforeach()
file(CONFIGURE OUTPUT embedded/catalogues.inc CONTENT "@catalogues@" @ONLY)
target_compile_options(ratrun_text PRIVATE -Wno-overlength-strings)

if(EMSCRIPTEN)
  return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Gui PrintSupport Svg Widgets GLOBAL)
ratrun_layer(qt ratrun_flows Qt6::Svg Threads::Threads)
target_precompile_headers(ratrun_qt PRIVATE <QPainter> <QDir> <functional> <stop_token>)
