<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Ratrun</name>
    <message>
        <source>Ratrun: play, make, solve and print mazes.</source>
        <translation>Ratrun：玩迷宫、造迷宫、解迷宫、印迷宫。</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>显示本帮助</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>MAZE is a file, - for standard input, or a code such as prim:20x15:42 or level:12.
Exit status: 0 done, 1 no route exists, 2 bad input or another failure.</source>
        <translation>MAZE 可以是文件、表示标准输入的 -，或迷宫码（如 prim:20x15:42、level:12）。
退出状态：0 完成，1 没有路线，2 输入有误或其他故障。</translation>
    </message>
    <message>
        <source>{}; see ratrun --help</source>
        <translation>{}；请参阅 ratrun --help</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>A file, - for standard input, or a code</source>
        <translation>文件、表示标准输入的 -，或迷宫码</translation>
    </message>
    <message>
        <source>The start; 0,0 is the top left</source>
        <translation>起点；左上角是 0,0</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>The symbol that means wall; all others are then floor</source>
        <translation>表示墙的符号；其余符号都算作地面</translation>
    </message>
    <message>
        <source>Cells across and down (default 20x15)</source>
        <translation>横向和纵向的单元数（默认 20x15）</translation>
    </message>
    <message>
        <source>{} (default {})</source>
        <translation>{}（默认 {}）</translation>
    </message>
    <message>
        <source>The same seed gives the same maze (default: a random one)</source>
        <translation>种子相同，迷宫就相同（默认随机）</translation>
    </message>
    <message>
        <source>Also open this share of the inner walls</source>
        <translation>再打通这个比例的内墙</translation>
    </message>
    <message>
        <source>{} (default: by the file&apos;s extension)</source>
        <translation>{}（默认按文件扩展名）</translation>
    </message>
    <message>
        <source>Write to this file</source>
        <translation>写入这个文件</translation>
    </message>
    <message>
        <source>Answer in JSON</source>
        <translation>用 JSON 输出</translation>
    </message>
    <message>
        <source>Play the game</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Play in this terminal, not in a window</source>
        <translation>在终端里玩，不打开窗口</translation>
    </message>
    <message>
        <source>Make a new maze</source>
        <translation>生成新迷宫</translation>
    </message>
    <message>
        <source>Find a shortest route</source>
        <translation>寻找最短路线</translation>
    </message>
    <message>
        <source>List every route</source>
        <translation>列出所有路线</translation>
    </message>
    <message>
        <source>Stop after this many routes</source>
        <translation>列出这么多条路线后停止</translation>
    </message>
    <message>
        <source>Draw a maze, or convert it to another format</source>
        <translation>画出迷宫，或转换成其他格式</translation>
    </message>
    <message>
        <source>A heading above the maze</source>
        <translation>迷宫上方的标题</translation>
    </message>
    <message>
        <source>the maze is {} tiles wide and this terminal {}; write it out with -o FILE or --format text</source>
        <translation>迷宫宽 {} 格，而终端只有 {} 列；请用 -o FILE 或 --format text 输出</translation>
    </message>
    <message>
        <source>cannot write {}: {}</source>
        <translation>无法写入 {}：{}</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>正在生成</translation>
    </message>
    <message>
        <source>code {}</source>
        <translation>迷宫码 {}</translation>
    </message>
    <message>
        <source>this is too large to read back (the limit is {} MiB); open it by its code, {}</source>
        <translation>文件太大，无法再读入（上限 {} MiB）；请用迷宫码 {} 打开</translation>
    </message>
    <message>
        <source>{} has moving cats, so its routes cannot be listed or counted; solve gives its par</source>
        <translation>{} 里有会走动的猫，无法列出或统计路线；solve 可以给出标准步数</translation>
    </message>
    <message>
        <source>{} takes a whole number from 1 up, not &apos;{}&apos;</source>
        <translation>{} 需要不小于 1 的整数，不能是“{}”</translation>
    </message>
    <message>
        <source>cannot start {}: {}</source>
        <translation>无法启动 {}：{}</translation>
    </message>
    <message>
        <source>there is no display or terminal to play in, so here is {} solved</source>
        <translation>没有可用的显示器或终端，下面是 {} 的解法</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>the list was cut short after route {}; there are more</source>
        <translation>列表在第 {} 条路线后中止，后面还有</translation>
    </message>
    <message>
        <source>Fewest steps: {}</source>
        <translation>最少需要{}步</translation>
    </message>
    <message>
        <source>Fewest steps among these: {}</source>
        <translation>其中最少需要{}步</translation>
    </message>
    <message>
        <source>The goal cannot be reached</source>
        <translation>目标地点无法到达</translation>
    </message>
    <message>
        <source>a level with cats or several cheeses is solved by a search of the whole game</source>
        <translation>有猫或多块奶酪的关卡要搜索整个游戏状态来求解</translation>
    </message>
    <message>
        <source>Level map</source>
        <translation>关卡地图</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>主菜单</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Start Classic over</source>
        <translation>经典模式从头开始</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>被抓住了！</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Three stars at par</source>
        <translation>达到标准步数可得三星</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准步数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>迷宫码</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>换一个</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Too large for a preview, but not to play.</source>
        <translation>太大了，无法预览，但可以玩。</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Par {}</source>
        <translation>标准 {} 步</translation>
    </message>
    <message>
        <source>Best {}</source>
        <translation>最佳 {} 步</translation>
    </message>
    <message>
        <source>Clear level {} first</source>
        <translation>请先通过第 {} 关</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Auto-walk speed</source>
        <translation>自动行走速度</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Show a trail behind the hero</source>
        <translation>显示走过的脚印</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Choose a key, then press the new one.</source>
        <translation>选中一个按键，再按下新键。</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>恢复默认按键</translation>
    </message>
    <message>
        <source>Outwit the cats. Find the {}.</source>
        <translation>智斗猫咪，找到{}。</translation>
    </message>
    <message>
        <source>Campaign  ★ {}/{}</source>
        <translation>闯关  ★ {}/{}</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Play level {}</source>
        <translation>开始第 {} 关</translation>
    </message>
    <message>
        <source>‹ Back (Esc)</source>
        <translation>‹ 返回 (Esc)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Open a maze</source>
        <translation>打开迷宫</translation>
    </message>
    <message>
        <source>The settings could not be saved.</source>
        <translation>无法保存设置。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Paste a maze or code</source>
        <translation>粘贴迷宫或迷宫码</translation>
    </message>
    <message>
        <source>Copy this maze&apos;s code</source>
        <translation>复制迷宫码</translation>
    </message>
    <message>
        <source>There is no maze here to copy.</source>
        <translation>这里没有可以复制的迷宫。</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>声音已关闭</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>声音已打开</translation>
    </message>
    <message>
        <source>--terminal needs a terminal to play in</source>
        <translation>--terminal 需要在终端里运行</translation>
    </message>
    <message>
        <source>@ you  () cheese</source>
        <translation>@ 你  () 奶酪</translation>
    </message>
    <message>
        <source>zZ asleep</source>
        <translation>zZ 瞌睡猫</translation>
    </message>
    <message>
        <source>P patrol</source>
        <translation>P 巡逻猫</translation>
    </message>
    <message>
        <source>H hunter</source>
        <translation>H 猎手猫</translation>
    </message>
    <message>
        <source>!! a cat&apos;s next tile</source>
        <translation>!! 猫的下一格</translation>
    </message>
    <message>
        <source>↑ ↓ choose   Enter select   Esc back</source>
        <translation>↑ ↓ 选择   Enter 确定   Esc 返回</translation>
    </message>
    <message>
        <source>Type a file&apos;s name, or a code: algorithm, size and seed.</source>
        <translation>请输入文件名或迷宫码（算法、大小、种子）。</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>找不到文件</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>奶酪</translation>
    </message>
    <message>
        <source>{} ({})</source>
        <translation>{} ({})</translation>
    </message>
    <message>
        <source>Menu (Esc)</source>
        <translation>菜单 (Esc)</translation>
    </message>
    <message>
        <source>Classic · Level {}</source>
        <translation>经典 · 第 {} 关</translation>
    </message>
    <message>
        <source>Level {} · {}</source>
        <translation>第 {} 关 · {}</translation>
    </message>
    <message>
        <source>There is no way to win from here. Undo with {} or restart with {}.</source>
        <translation>从这里已经赢不了了。按 {} 撤销，或按 {} 重来。</translation>
    </message>
    <message>
        <source>Walking the best way. Any key stops; + and − change the speed ({} a second).</source>
        <translation>正在走最佳路线。按任意键停止，+ 和 − 调整速度（每秒 {} 步）。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Next: {} ({}). Steps to go: {}.</source>
        <translation>下一步：{} ({})。还剩 {} 步。</translation>
    </message>
    <message>
        <source>Find the {0}. Hold Shift to run to the next fork, or click a tile to walk there.</source>
        <translation>找到{0}。按住 Shift 跑到下一个岔路口，或点击格子走过去。</translation>
    </message>
    <message>
        <source>No help used</source>
        <translation>没有使用帮助</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>用了提示</translation>
    </message>
    <message>
        <source>With auto-walk</source>
        <translation>用了自动行走</translation>
    </message>
    <message>
        <source>Steps {}</source>
        <translation>步数 {}</translation>
    </message>
    <message>
        <source>Steps {} · Par {}</source>
        <translation>步数 {} · 标准 {}</translation>
    </message>
    <message>
        <source>Found {}/{}</source>
        <translation>已找到 {}/{}</translation>
    </message>
    <message>
        <source>Campaign complete!</source>
        <translation>全部通关！</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>完美！</translation>
    </message>
    <message>
        <source>Level clear!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>Another maze</source>
        <translation>再来一个</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>the input is past the limit of {} MiB</source>
        <translation>输入超过了 {} MiB 的上限</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>cannot read it: {}</source>
        <translation>无法读取：{}</translation>
    </message>
    <message>
        <source>this is not UTF-8 text, nor a PNG, JPEG or BMP picture; save it as UTF-8</source>
        <translation>这既不是 UTF-8 文本，也不是 PNG、JPEG 或 BMP 图片；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>there is not enough memory for this job</source>
        <translation>内存不足，无法完成这项任务</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}：{}</translation>
    </message>
    <message>
        <source>Pasted maze</source>
        <translation>粘贴的迷宫</translation>
    </message>
    <message>
        <source>the saved game was damaged, and has been set aside as {}</source>
        <translation>存档已损坏，已另存为 {}</translation>
    </message>
    <message>
        <source>this maze is too large to be saved; your results still are</source>
        <translation>这个迷宫太大，无法存档；成绩仍会保存</translation>
    </message>
    <message>
        <source>your progress is not being saved: {}</source>
        <translation>进度未能保存：{}</translation>
    </message>
    <message>
        <source>unknown format &apos;{}&apos;; choose from {}</source>
        <translation>未知格式“{}”；可选：{}</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Auto-walk</source>
        <translation>自动行走</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>脚印</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>退格</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a size; write it as 20x15, with at most {} cells a side</source>
        <translation>“{}”不是有效的大小；请写成 20x15，每边最多 {} 个单元</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a place; write it as X,Y, such as 3,0</source>
        <translation>“{}”不是有效的位置；请写成 X,Y，例如 3,0</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a seed; use a whole number from 0 to {}</source>
        <translation>“{}”不是有效的种子；请用 0 到 {} 的整数</translation>
    </message>
    <message>
        <source>loops is a percentage from 0 to 100, not {}</source>
        <translation>环路是 0 到 100 的百分比，不能是 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a maze code; a code looks like prim:20x15:42</source>
        <translation>“{}”不是迷宫码；迷宫码形如 prim:20x15:42</translation>
    </message>
    <message>
        <source>unknown part &apos;{}&apos; in the maze code; only loops=PERCENT may follow the seed</source>
        <translation>迷宫码里有未知的部分“{}”；种子后面只能跟 loops=百分比</translation>
    </message>
    <message>
        <source>the maze has no floor; if another symbol is the wall, name it with --wall</source>
        <translation>迷宫里没有地面；如果墙是别的符号，请用 --wall 指定</translation>
    </message>
    <message>
        <source>cannot tell the start and the goal: the border is open at {} ({} in all); name them with --from X,Y and --to X,Y</source>
        <translation>无法确定起点和终点：边界在 {} 有开口（共 {} 处）；请用 --from X,Y 和 --to X,Y 指定</translation>
    </message>
    <message>
        <source>the start {} is outside the {}x{} maze</source>
        <translation>起点 {} 在 {}x{} 的迷宫之外</translation>
    </message>
    <message>
        <source>the start {} is on a wall</source>
        <translation>起点 {} 在墙上</translation>
    </message>
    <message>
        <source>the goal {} is outside the {}x{} maze</source>
        <translation>终点 {} 在 {}x{} 的迷宫之外</translation>
    </message>
    <message>
        <source>the goal {} is on a wall</source>
        <translation>终点 {} 在墙上</translation>
    </message>
    <message>
        <source>no ends are marked; going from {} to {}</source>
        <translation>没有标出起点和终点；从 {} 走到 {}</translation>
    </message>
    <message>
        <source>no start is marked; starting at {}</source>
        <translation>没有标出起点；从 {} 出发</translation>
    </message>
    <message>
        <source>no goal is marked; going to {}</source>
        <translation>没有标出终点；走到 {}</translation>
    </message>
    <message>
        <source>line {}, column {}: a second start &apos;{}&apos;; choose one with --from X,Y</source>
        <translation>第 {} 行第 {} 列：出现第二个起点“{}”；请用 --from X,Y 选一个</translation>
    </message>
    <message>
        <source>line {}, column {}: a second kind of goal &apos;{}&apos;; choose one with --to X,Y</source>
        <translation>第 {} 行第 {} 列：出现第二种终点“{}”；请用 --to X,Y 选一个</translation>
    </message>
    <message>
        <source>line {}, column {}: unknown symbol &apos;{}&apos;; correct it, or name the wall symbol with --wall</source>
        <translation>第 {} 行第 {} 列：未知符号“{}”；请改正，或用 --wall 指定墙的符号</translation>
    </message>
    <message>
        <source>{} is outside the {}x{} maze</source>
        <translation>{} 在 {}x{} 的迷宫之外</translation>
    </message>
    <message>
        <source>line {} was skipped as a title: {}</source>
        <translation>第 {} 行被当作标题跳过：{}</translation>
    </message>
    <message>
        <source>line {}: cannot read this header; it should be a size, or a size, a start and a goal</source>
        <translation>第 {} 行：无法识别文件头；应为大小，或大小、起点和终点</translation>
    </message>
    <message>
        <source>line {}: the header&apos;s size {} is past the limit of {} tiles a side</source>
        <translation>第 {} 行：文件头里的大小 {} 超过了每边 {} 格的上限</translation>
    </message>
    <message>
        <source>line {}: the header says {} by {}, but the grid has {} columns and {} rows; correct or remove the header</source>
        <translation>第 {} 行：文件头写的是 {} 乘 {}，但网格有 {} 列 {} 行；请改正或删除文件头</translation>
    </message>
    <message>
        <source>--wall takes one symbol or whole number, not &apos;{}&apos;</source>
        <translation>--wall 需要一个符号或整数，不能是“{}”</translation>
    </message>
    <message>
        <source>the maze is empty</source>
        <translation>迷宫是空的</translation>
    </message>
    <message>
        <source>the maze is past the limit of {} tiles a side</source>
        <translation>迷宫超过了每边 {} 格的上限</translation>
    </message>
    <message>
        <source>line {}: uneven rows: this one has {} numbers and others have {}</source>
        <translation>第 {} 行：各行长短不一：这一行有 {} 个数，其他行有 {} 个</translation>
    </message>
    <message>
        <source>line {}: this row numbers the columns; save the grid without a header row and index</source>
        <translation>第 {} 行：这一行是列号；保存网格时请去掉表头和索引</translation>
    </message>
    <message>
        <source>all of {} are read as wall; --wall names just one</source>
        <translation>{} 都被当作墙；可用 --wall 只指定一种</translation>
    </message>
    <message>
        <source>the symbol named by --wall is not in the maze</source>
        <translation>迷宫里没有 --wall 指定的符号</translation>
    </message>
    <message>
        <source>this layout has {} dots, not one; choose the goal with --to X,Y</source>
        <translation>这张地图有 {} 个豆子，而不是一个；请用 --to X,Y 选择终点</translation>
    </message>
    <message>
        <source>this format has no thin walls: read back, it counts tiles instead of cells</source>
        <translation>这种格式没有薄墙：再读入时按格子而不是单元计数</translation>
    </message>
    <message>
        <source>the start is on a goal, and one tile cannot hold both marks</source>
        <translation>起点与终点重合，一个格子放不下两个标记</translation>
    </message>
    <message>
        <source>there is no &apos;{}&apos;; the levels are level:1 to level:{}</source>
        <translation>没有“{}”；关卡是 level:1 到 level:{}</translation>
    </message>
    <message>
        <source>a cat in this level is out of place</source>
        <translation>这一关有猫的位置不对</translation>
    </message>
    <message>
        <source>this level is too large to be proved</source>
        <translation>这一关太大，无法验证</translation>
    </message>
    <message>
        <source>the saved game is damaged</source>
        <translation>存档已损坏</translation>
    </message>
    <message>
        <source>the saved game is from a newer Ratrun, so it is left as it is and this game will not be saved</source>
        <translation>存档来自更新版本的 Ratrun，因此保持原样，本次游戏不会保存</translation>
    </message>
    <message>
        <source>unknown generator &apos;{}&apos;; choose from {}</source>
        <translation>未知的生成算法“{}”；可选：{}</translation>
    </message>
    <message>
        <source>the size {0}x{1} is impossible: the limits are 1x2 and {2}x{2} cells</source>
        <translation>大小不能是 {0}x{1}：最小 1x2，最大 {2}x{2} 个单元</translation>
    </message>
    <message>
        <source>a size of {}x{} tiles is impossible: the limit is 1 to {} a side</source>
        <translation>大小不能是 {}x{} 格：每边须在 1 到 {} 之间</translation>
    </message>
    <message>
        <source>the maze has no goal</source>
        <translation>迷宫没有终点</translation>
    </message>
    <message>
        <source>stopped before the end</source>
        <translation>已中途停止</translation>
    </message>
    <message>
        <source>unknown theme &apos;{}&apos;; choose from {}</source>
        <translation>未知主题“{}”；可选：{}</translation>
    </message>
    <message>
        <source>this is no JSON object: {} at byte {}</source>
        <translation>这不是 JSON 对象：{}，位于第 {} 字节</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a theme colour with a value such as #ffc42e</source>
        <translation>“{}”不是主题颜色，或取值不是 #ffc42e 这样的格式</translation>
    </message>
    <message>
        <source>the picture cannot be read</source>
        <translation>无法读取图片</translation>
    </message>
    <message>
        <source>unknown solver &apos;{}&apos;; choose from {}</source>
        <translation>未知的求解算法“{}”；可选：{}</translation>
    </message>
    <message>
        <source>Four sleeping cats</source>
        <translation>四只瞌睡猫</translation>
    </message>
    <message>
        <source>Reach the {0} with the arrow keys or W A S D. Sleeping cats only block the way.</source>
        <translation>用方向键或 W A S D 走到{0}那里。瞌睡猫只会挡路。</translation>
    </message>
    <message>
        <source>Two ways round</source>
        <translation>两条路</translation>
    </message>
    <message>
        <source>Par is the fewest steps there can be. Match it for three stars.</source>
        <translation>标准步数就是最少的步数。达到它就能得三颗星。</translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation>请勿打扰</translation>
    </message>
    <message>
        <source>Hold Shift to run to the next fork, or click a tile to walk there.</source>
        <translation>按住 Shift 跑到下一个岔路口，或点击格子走过去。</translation>
    </message>
    <message>
        <source>On patrol</source>
        <translation>巡逻中</translation>
    </message>
    <message>
        <source>This cat walks its beat whenever you move. Its arrow shows where it goes next.</source>
        <translation>你每走一步，这只猫就巡逻一步。箭头指着它的下一格。</translation>
    </message>
    <message>
        <source>Wait for it</source>
        <translation>等一等</translation>
    </message>
    <message>
        <source>You can wait a turn and let the cat pass. A wait counts as a step.</source>
        <translation>你可以原地等一回合，让猫先过去。等待也算一步。</translation>
    </message>
    <message>
        <source>Step aside</source>
        <translation>让一让</translation>
    </message>
    <message>
        <source>Duck into a side passage while the patrol goes by. If you are caught, just undo.</source>
        <translation>巡逻猫经过时躲进岔道。被抓住了，撤销就好。</translation>
    </message>
    <message>
        <source>Changing the guard</source>
        <translation>换岗</translation>
    </message>
    <message>
        <source>Two patrols, two rhythms. Watch both before you go.</source>
        <translation>两只巡逻猫，两种节奏。看清楚再出发。</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>夜班</translation>
    </message>
    <message>
        <source>Stuck? Ask for a hint: it knows the best move from anywhere.</source>
        <translation>卡住了？用提示吧：它在哪里都知道最好的走法。</translation>
    </message>
    <message>
        <source>The hunter</source>
        <translation>猎手</translation>
    </message>
    <message>
        <source>The hunter steps towards you: sideways if it can, or else up or down.</source>
        <translation>猎手猫会朝你走：能横着走就横着走，否则才上下走。</translation>
    </message>
    <message>
        <source>Behind the wall</source>
        <translation>墙的那一边</translation>
    </message>
    <message>
        <source>A hunter never steps away from you, so a wall between you holds it fast.</source>
        <translation>猎手猫从不往远处绕，隔着一堵墙就能困住它。</translation>
    </message>
    <message>
        <source>The decoy</source>
        <translation>诱敌</translation>
    </message>
    <message>
        <source>Walk the wrong way first, and lure the hunter into a dead end.</source>
        <translation>先往反方向走，把猎手猫引进死胡同。</translation>
    </message>
    <message>
        <source>Sleeping partners</source>
        <translation>瞌睡的帮手</translation>
    </message>
    <message>
        <source>A sleeping cat blocks a hunter just as it blocks you.</source>
        <translation>瞌睡猫挡得住你，也挡得住猎手猫。</translation>
    </message>
    <message>
        <source>Second helpings</source>
        <translation>再来一份</translation>
    </message>
    <message>
        <source>Collect every {0}. The order is up to you.</source>
        <translation>收集所有{0}，先后顺序由你决定。</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>有去有回</translation>
    </message>
    <message>
        <source>You may have to cross the same beat twice.</source>
        <translation>同一条巡逻路线，你可能要穿过两次。</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>像钟表一样</translation>
    </message>
    <message>
        <source>The nearest {0} is not always the best one to take first.</source>
        <translation>最近的{0}不一定该最先拿。</translation>
    </message>
    <message>
        <source>Double trouble</source>
        <translation>双重麻烦</translation>
    </message>
    <message>
        <source>A patrol ignores you. A hunter does not. Deal with the hunter first.</source>
        <translation>巡逻猫不理你，猎手猫可不会。先对付猎手猫。</translation>
    </message>
    <message>
        <source>Follow me</source>
        <translation>跟我来</translation>
    </message>
    <message>
        <source>A hunter right behind you cannot catch up, as long as you keep moving.</source>
        <translation>只要你不停下，紧跟在后面的猎手猫就追不上。</translation>
    </message>
    <message>
        <source>Rush hour</source>
        <translation>高峰时段</translation>
    </message>
    <message>
        <source>Three patrols. Look for the safe corners between their beats.</source>
        <translation>三只巡逻猫。找找它们路线之间的安全角落。</translation>
    </message>
    <message>
        <source>Round the block</source>
        <translation>绕圈子</translation>
    </message>
    <message>
        <source>Lead the hunter round a loop to get past it.</source>
        <translation>带着猎手猫绕一圈，就能甩开它。</translation>
    </message>
    <message>
        <source>The long way</source>
        <translation>绕远路</translation>
    </message>
    <message>
        <source>The short way is guarded. Is the long one?</source>
        <translation>近路有猫把守。远路呢？</translation>
    </message>
    <message>
        <source>Three courses</source>
        <translation>三道菜</translation>
    </message>
    <message>
        <source>Three to collect. Plan the whole trip before you start.</source>
        <translation>要收集三个。先想好整条路线再出发。</translation>
    </message>
    <message>
        <source>Shopping list</source>
        <translation>购物清单</translation>
    </message>
    <message>
        <source>Each trip moves the hunter too. Leave it where it does no harm.</source>
        <translation>你每跑一趟，猎手猫也会动。把它留在不碍事的地方。</translation>
    </message>
    <message>
        <source>Tick, tock</source>
        <translation>滴答滴答</translation>
    </message>
    <message>
        <source>Waiting once, early, can save waiting twice later.</source>
        <translation>早一点等一次，也许能省下后面的两次。</translation>
    </message>
    <message>
        <source>Side door</source>
        <translation>侧门</translation>
    </message>
    <message>
        <source>The hunter always tries sideways first. Use that.</source>
        <translation>猎手猫总是先横着走。好好利用这一点。</translation>
    </message>
    <message>
        <source>The twins</source>
        <translation>双胞胎</translation>
    </message>
    <message>
        <source>Two hunters follow the same rule. One trap can hold both.</source>
        <translation>两只猎手猫遵守同一条规则，一个陷阱能困住两只。</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>两面夹击</translation>
    </message>
    <message>
        <source>Never let them get on both sides of you.</source>
        <translation>千万别让它们一前一后堵住你。</translation>
    </message>
    <message>
        <source>Herding cats</source>
        <translation>赶猫</translation>
    </message>
    <message>
        <source>Bring the hunters together, and they move as one.</source>
        <translation>把两只猎手猫引到一起，它们就会一起行动。</translation>
    </message>
    <message>
        <source>Grand tour</source>
        <translation>大巡游</translation>
    </message>
    <message>
        <source>No hunters here: only timing.</source>
        <translation>这里没有猎手猫，全看时机。</translation>
    </message>
    <message>
        <source>Close shave</source>
        <translation>擦肩而过</translation>
    </message>
    <message>
        <source>You may step onto a tile that a cat is leaving, unless it is coming your way.</source>
        <translation>猫正要离开的格子可以走，除非它正朝你走来。</translation>
    </message>
    <message>
        <source>Midnight feast</source>
        <translation>午夜大餐</translation>
    </message>
    <message>
        <source>A trapped hunter gets out when you pass its open side.</source>
        <translation>你经过开口的那一侧时，被困的猎手猫会跑出来。</translation>
    </message>
    <message>
        <source>Hide and seek</source>
        <translation>捉迷藏</translation>
    </message>
    <message>
        <source>Find the traps first, then the route.</source>
        <translation>先找陷阱，再找路线。</translation>
    </message>
    <message>
        <source>Four on the beat</source>
        <translation>四猫巡逻</translation>
    </message>
    <message>
        <source>Count each beat, and they stop being a surprise.</source>
        <translation>数清每只猫的节拍，就不会措手不及。</translation>
    </message>
    <message>
        <source>The back stairs</source>
        <translation>后楼梯</translation>
    </message>
    <message>
        <source>Sometimes the best first step leads away from every {0}.</source>
        <translation>有时最好的第一步，是远离所有{0}。</translation>
    </message>
    <message>
        <source>Cat and mouse</source>
        <translation>猫鼠游戏</translation>
    </message>
    <message>
        <source>Waiting moves the hunters too. That can be just what you need.</source>
        <translation>你等待时猎手猫也会走，这可能正合你意。</translation>
    </message>
    <message>
        <source>Heavy traffic</source>
        <translation>车水马龙</translation>
    </message>
    <message>
        <source>With a hunter on your tail there is no time to wait for a patrol.</source>
        <translation>身后跟着猎手猫，就没时间等巡逻猫了。</translation>
    </message>
    <message>
        <source>Tight corners</source>
        <translation>窄角落</translation>
    </message>
    <message>
        <source>Before you enter a dead end, be sure that you can leave it.</source>
        <translation>走进死胡同之前，先确定还出得来。</translation>
    </message>
    <message>
        <source>Full basket</source>
        <translation>满载而归</translation>
    </message>
    <message>
        <source>Four to collect. Save the best guarded for last.</source>
        <translation>要收集四个。把守得最严的留到最后。</translation>
    </message>
    <message>
        <source>No place to rest</source>
        <translation>无处歇脚</translation>
    </message>
    <message>
        <source>Undo is free. Try the bold move.</source>
        <translation>撤销不限次数，大胆试试吧。</translation>
    </message>
    <message>
        <source>Every cat in town</source>
        <translation>全城的猫</translation>
    </message>
    <message>
        <source>Take it one {0} at a time.</source>
        <translation>别着急，{0}要一个一个拿。</translation>
    </message>
    <message>
        <source>The great raid</source>
        <translation>终极行动</translation>
    </message>
    <message>
        <source>Everything you have learned, all at once. Good luck!</source>
        <translation>把学到的本领全用上。祝你好运！</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗子</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>储藏室</translation>
    </message>
</context>
</TS>
