<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The format insists on a domain, and the project has none. -->
  <id>org.example.lianliankan</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <!-- Plain "zh", since AppStream 0.16 passes over "zh-CN". -->
  <name>Happy Lianliankan</name>
  <name xml:lang="zh">欢乐连连看</name>
  <summary>Link equal tiles and clear the board</summary>
  <summary xml:lang="zh">连起相同的图案，消完就赢</summary>
  <description>
    <p>Find two tiles with the same picture and link them with up to three straight lines. The game is free and needs no network, and every deal can be won.</p>
    <p xml:lang="zh">找出两张图案相同的牌，用不超过三条直线连起来，就能消掉。免费，不联网，局局有解。</p>
    <p>Play through the levels, race the clock or take your time. There is a daily board, a race for two players, a board editor and a large mode, and you can play with your own pictures.</p>
    <p xml:lang="zh">可以闯关，可以限时挑战，也可以不计时慢慢玩。还有每日一局、双人对战和棋盘编辑器，牌和字都能放大，也能换上自己的图片。</p>
  </description>
  <launchable type="desktop-id">lianliankan.desktop</launchable>
  <provides>
    <binary>lianliankan</binary>
    <binary>llk</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
