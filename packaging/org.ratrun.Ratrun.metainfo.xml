<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ratrun.Ratrun</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <name>Ratrun</name>
  <summary>Outwit the cats and find the cheese</summary>
  <summary xml:lang="zh_CN">躲开猫，找到奶酪</summary>
  <description>
    <p>Walk a mouse past cats to the cheese, watch search algorithms step by step, print puzzle books, and solve or count the routes of any grid.</p>
    <p xml:lang="zh_CN">带小老鼠躲开猫找到奶酪，一步步观看搜索算法，打印迷宫书，还能求解任意网格并数出它的路线。</p>
  </description>
  <launchable type="desktop-id">ratrun.desktop</launchable>
  <provides>
    <binary>ratrun</binary>
    <binary>ratrun-game</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-26"/>
  </releases>
</component>
