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

if(NOT RATRUN_APPS)
  return()
endif()

find_package(nlohmann_json REQUIRED GLOBAL)
find_package(Qt6 6.4 REQUIRED COMPONENTS Gui PrintSupport Svg Widgets GLOBAL)

function(ratrun_layer folder)
  ratrun_sources(sources ${folder})
  add_library(ratrun_${folder} STATIC ${sources})
  ratrun_see_folders(ratrun_${folder} PUBLIC ${folder})
  target_link_libraries(ratrun_${folder} PUBLIC ${ARGN})
endfunction()

ratrun_layer(game ratrun_engine Threads::Threads)
target_link_libraries(ratrun_game PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(ratrun_game PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/levels)
set(campaign_file ${PROJECT_SOURCE_DIR}/assets/levels/campaign.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${campaign_file})
file(READ ${campaign_file} campaign)
file(CONFIGURE OUTPUT levels/campaign.inc CONTENT "R\"levels(@campaign@)levels\"" @ONLY)

ratrun_layer(lab ratrun_engine)

ratrun_layer(files ratrun_game Qt6::Gui)
target_precompile_headers(ratrun_files PRIVATE <QImage> <QDir> <stop_token>)

ratrun_layer(paint ratrun_files ratrun_lab Qt6::Svg)
target_precompile_headers(ratrun_paint PRIVATE <QPainter> <QPainterPath> <stop_token>)
