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
    <message>
        <source>easy, medium, hard, expert or, in a book, rising</source>
        <translation>easy、medium、hard、expert；整本书还可用 rising（由易到难）</translation>
    </message>
    <message>
        <source>Grow the maze inside this silhouette</source>
        <translation>在这个剪影里生成迷宫</translation>
    </message>
    <message>
        <source>Grow the maze inside these letters</source>
        <translation>在这些文字里生成迷宫</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>lines, blocks, or a theme such as pantry or castle</source>
        <translation>lines（线条）、blocks（方块），或 pantry、castle 等主题</translation>
    </message>
    <message>
        <source>The size of a cell or a block</source>
        <translation>一个单元或方块的大小</translation>
    </message>
    <message>
        <source>The width of lines</source>
        <translation>线条的宽度</translation>
    </message>
    <message>
        <source>A name such as navy, or #203080</source>
        <translation>颜色名（如 navy）或 #203080</translation>
    </message>
    <message>
        <source>Likewise</source>
        <translation>同上</translation>
    </message>
    <message>
        <source>Write each step of the algorithm as JSON Lines instead</source>
        <translation>改为把算法的每一步写成 JSON Lines</translation>
    </message>
    <message>
        <source>Open the Lab, to watch the algorithms</source>
        <translation>打开实验室，观察算法</translation>
    </message>
    <message>
        <source>Answer every query of a Moving AI .scen file</source>
        <translation>回答 Moving AI .scen 文件里的每个查询</translation>
    </message>
    <message>
        <source>dfs (default: right, down, left, up) or length (shortest first)</source>
        <translation>dfs（默认：右、下、左、上）或 length（从短到长）</translation>
    </message>
    <message>
        <source>Count the routes exactly, without listing them</source>
        <translation>精确计算路线数，不逐条列出</translation>
    </message>
    <message>
        <source>Count the routes of each length</source>
        <translation>按长度分别计数</translation>
    </message>
    <message>
        <source>The most memory to use, such as 512M (default 4G, or half the machine&apos;s)</source>
        <translation>最多使用的内存，如 512M（默认 4G，或本机内存的一半）</translation>
    </message>
    <message>
        <source>Describe a maze</source>
        <translation>介绍一个迷宫</translation>
    </message>
    <message>
        <source>Make a PDF of mazes to solve with a pencil</source>
        <translation>制作可用铅笔走的迷宫 PDF</translation>
    </message>
    <message>
        <source>Make this many new mazes (default: a page of them)</source>
        <translation>生成这么多个新迷宫（默认一页）</translation>
    </message>
    <message>
        <source>1 (default), 2, 4 or 6</source>
        <translation>1（默认）、2、4 或 6</translation>
    </message>
    <message>
        <source>Answers at the back</source>
        <translation>书末附答案</translation>
    </message>
    <message>
        <source>A heading on each page</source>
        <translation>每页的标题</translation>
    </message>
    <message>
        <source>a4 (default), letter, a5, a3, legal, or a size such as 6x9in</source>
        <translation>a4（默认）、letter、a5、a3、legal，或 6x9in 这样的尺寸</translation>
    </message>
    <message>
        <source>More margin on the inner edge, such as 12mm or 0.5in</source>
        <translation>内侧多留的装订边，如 12mm 或 0.5in</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an amount of memory; write it as 512M or 8G, at least 1M</source>
        <translation>“{}”不是内存大小；请写成 512M 或 8G，至少 1M</translation>
    </message>
    <message>
        <source>Fewest steps: {}; routes that short: {}</source>
        <translation>最少步数：{}；这么短的路线：{}条</translation>
    </message>
    <message>
        <source>Most steps: {}; routes that long: {}</source>
        <translation>最多步数：{}；这么长的路线：{}条</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>正在计数</translation>
    </message>
    <message>
        <source>Routes: {}</source>
        <translation>路线：{}条</translation>
    </message>
    <message>
        <source>--trace follows one plain run, so it takes no --difficulty or mask</source>
        <translation>--trace 只跟踪一次普通的生成，不能与 --difficulty 或形状同用</translation>
    </message>
    <message>
        <source>rising is for a book; see ratrun print --help</source>
        <translation>rising 只用于整本书；见 ratrun print --help</translation>
    </message>
    <message>
        <source>seed {}</source>
        <translation>种子 {}</translation>
    </message>
    <message>
        <source>Format: {}</source>
        <translation>格式：{}</translation>
    </message>
    <message>
        <source>Size: {}x{} cells</source>
        <translation>大小：{}x{} 单元</translation>
    </message>
    <message>
        <source>Size: {}x{} tiles</source>
        <translation>大小：{}x{} 格</translation>
    </message>
    <message>
        <source>Start: {}</source>
        <translation>起点：{}</translation>
    </message>
    <message>
        <source>Goal: {}</source>
        <translation>终点：{}</translation>
    </message>
    <message>
        <source>Perfect: yes, there is one way between any two places</source>
        <translation>完美迷宫：是，任意两处之间只有一条路</translation>
    </message>
    <message>
        <source>Perfect: no</source>
        <translation>完美迷宫：否</translation>
    </message>
    <message>
        <source>Separate regions: {}</source>
        <translation>互不相通的区域：{}</translation>
    </message>
    <message>
        <source>Loops: {}</source>
        <translation>环路：{}</translation>
    </message>
    <message>
        <source>Dead ends: {}</source>
        <translation>死胡同：{}</translation>
    </message>
    <message>
        <source>Difficulty: {} (score {}; forks on the route: {}; deepest wrong turn: {})</source>
        <translation>难度：{}（分数 {}；路线上的岔口：{}；最深的岔路：{}）</translation>
    </message>
    <message>
        <source>{} may be at most {}</source>
        <translation>{} 最大为 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a colour; use a name such as navy, or #203080</source>
        <translation>“{}”不是颜色；请用 navy 这样的名称或 #203080</translation>
    </message>
    <message>
        <source>a picture cannot be shown on a terminal; write it to a file with -o</source>
        <translation>终端无法显示图片；请用 -o 写入文件</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>the Lab needs a window; solve --trace writes its steps as text</source>
        <translation>实验室需要窗口；solve --trace 可以把步骤写成文字</translation>
    </message>
    <message>
        <source>--per-page may be 1, 2, 4 or 6</source>
        <translation>--per-page 只能是 1、2、4 或 6</translation>
    </message>
    <message>
        <source>unknown order &apos;{}&apos;; choose from {}</source>
        <translation>未知的顺序“{}”；可选：{}</translation>
    </message>
    <message>
        <source>--scenarios gives the ends, so --from and --to cannot be used with it</source>
        <translation>--scenarios 已给出起点和终点，不能再用 --from 和 --to</translation>
    </message>
    <message>
        <source>{} does not promise the shortest route</source>
        <translation>{} 不保证路线最短</translation>
    </message>
    <message>
        <source>Steps: {}</source>
        <translation>步数：{}</translation>
    </message>
    <message>
        <source>--trace writes JSON Lines of one run, so it takes no --format or --scenarios</source>
        <translation>--trace 把一次运行写成 JSON Lines，不能与 --format 或 --scenarios 同用</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Blank grid</source>
        <translation>空白网格</translation>
    </message>
    <message>
        <source>Prune hopeless branches</source>
        <translation>剪掉走不通的分支</translation>
    </message>
    <message>
        <source>Show nodes and edges</source>
        <translation>显示节点和边</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Use this maze</source>
        <translation>使用此迷宫</translation>
    </message>
    <message>
        <source>past the cap</source>
        <translation>超出上限</translation>
    </message>
    <message>
        <source>Steps forward in all: {} with pruning, {} without.</source>
        <translation>总共前进的步数：剪枝 {}，不剪枝 {}。</translation>
    </message>
    <message>
        <source>Open list ({})</source>
        <translation>开放列表（{}）</translation>
    </message>
    <message>
        <source>Checklist ({})</source>
        <translation>待查清单（{}）</translation>
    </message>
    <message>
        <source>Frontier ({})</source>
        <translation>边界（{}）</translation>
    </message>
    <message>
        <source>Stack ({}), top first</source>
        <translation>栈（{}），栈顶在前</translation>
    </message>
    <message>
        <source>Walls opened: {}</source>
        <translation>已打通的墙：{}</translation>
    </message>
    <message>
        <source>A spanning tree of n = {} cells has n - 1 = {} edges.</source>
        <translation>n = {} 个单元的生成树有 n - 1 = {} 条边。</translation>
    </message>
    <message>
        <source>{}. Length {}</source>
        <translation>{}. 长度 {}</translation>
    </message>
    <message>
        <source>Shortest so far: route {}, length {}</source>
        <translation>目前最短：第 {} 条，长度 {}</translation>
    </message>
    <message>
        <source>Save the maze</source>
        <translation>保存迷宫</translation>
    </message>
    <message>
        <source>Saved {}</source>
        <translation>已保存 {}</translation>
    </message>
    <message>
        <source>The maze that you drew in the Lab is not saved.</source>
        <translation>你在实验室里画的迷宫还没有保存。</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Export the view</source>
        <translation>导出画面</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Every route</source>
        <translation>所有路线</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Dark (D)</source>
        <translation>深色 (D)</translation>
    </message>
    <message>
        <source>Play it (P)</source>
        <translation>去玩 (P)</translation>
    </message>
    <message>
        <source>A code, such as prim:9x6:1</source>
        <translation>迷宫码，如 prim:9x6:1</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>正在记录…</translation>
    </message>
    <message>
        <source>Drag to draw or erase walls, or to move the start or the goal. Keys: arrows, Space, S, G.</source>
        <translation>拖动可以画墙、擦墙，或移动起点和终点。键盘：方向键、空格、S、G。</translation>
    </message>
    <message>
        <source>Click a route in the list, or use the up and down arrows.</source>
        <translation>点击列表中的路线，或按上下方向键。</translation>
    </message>
    <message>
        <source>Every route, by depth-first search</source>
        <translation>用深度优先搜索找出所有路线</translation>
    </message>
    <message>
        <source>only the first {} steps are recorded</source>
        <translation>只记录了前 {} 步</translation>
    </message>
    <message>
        <source>Your maze</source>
        <translation>你的迷宫</translation>
    </message>
    <message>
        <source>{}… ({} digits)</source>
        <translation>{}…（共 {} 位）</translation>
    </message>
    <message>
        <source>Stop counting</source>
        <translation>停止计数</translation>
    </message>
    <message>
        <source>Counting was stopped.</source>
        <translation>计数已停止。</translation>
    </message>
    <message>
        <source>Counting by length would take too much memory.</source>
        <translation>按长度计数所需的内存太多。</translation>
    </message>
    <message>
        <source>The shortest routes</source>
        <translation>最短的路线</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在计数…</translation>
    </message>
    <message>
        <source>routes by length</source>
        <translation>各长度的路线数</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格）</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>{} a second</source>
        <translation>每秒 {} 步</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬间完成</translation>
    </message>
    <message>
        <source>Speed (up and down arrows)</source>
        <translation>速度（上下方向键）</translation>
    </message>
    <message>
        <source>To the beginning (Home)</source>
        <translation>回到开头（Home）</translation>
    </message>
    <message>
        <source>One step back (left arrow)</source>
        <translation>后退一步（左方向键）</translation>
    </message>
    <message>
        <source>One step (right arrow)</source>
        <translation>前进一步（右方向键）</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <translation>跳到结尾（End）</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>New mazes</source>
        <translation>新迷宫</translation>
    </message>
    <message>
        <source>The maze in the Lab</source>
        <translation>实验室里的迷宫</translation>
    </message>
    <message>
        <source>The maze just played</source>
        <translation>刚玩过的迷宫</translation>
    </message>
    <message>
        <source>Help the mouse find the cheese</source>
        <translation>帮小老鼠找到奶酪</translation>
    </message>
    <message>
        <source>Rising</source>
        <translation>由易到难</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>图片…</translation>
    </message>
    <message>
        <source>To suit, or 20x15</source>
        <translation>自动，或如 20x15</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>On a page</source>
        <translation>每页个数</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>装订边</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>不用图片</translation>
    </message>
    <message>
        <source>A picture of the shape</source>
        <translation>形状的图片</translation>
    </message>
    <message>
        <source>‹ Page Up</source>
        <translation>‹ 上一页</translation>
    </message>
    <message>
        <source>Page Down ›</source>
        <translation>下一页 ›</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>存为 PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>a picture of {}x{} pixels is past the limit of {} a side and {} million in all</source>
        <translation>{}x{} 像素的图片超出上限：每边 {}，总共 {} 百万像素</translation>
    </message>
    <message>
        <source>for a picture, --wall takes black or white</source>
        <translation>对于图片，--wall 只能是 black 或 white</translation>
    </message>
    <message>
        <source>line {}, column {}: this bracket is never closed</source>
        <translation>第 {} 行第 {} 列：这个括号没有闭合</translation>
    </message>
    <message>
        <source>line {}: brackets are nested more than {} deep</source>
        <translation>第 {} 行：括号嵌套超过 {} 层</translation>
    </message>
    <message>
        <source>line {}: NumPy left out the middle of this array; save it with numpy.savetxt</source>
        <translation>第 {} 行：NumPy 省略了数组的中间部分；请用 numpy.savetxt 保存</translation>
    </message>
    <message>
        <source>line {}: a second grid; keep one maze in a file</source>
        <translation>第 {} 行：出现第二个网格；一个文件只能放一个迷宫</translation>
    </message>
    <message>
        <source>line {}: cannot tell whether this start is x,y or row,column; give it with --from X,Y</source>
        <translation>第 {} 行：无法判断这个起点是 x,y 还是 行,列；请用 --from X,Y 指定</translation>
    </message>
    <message>
        <source>line {}: cannot tell whether this goal is x,y or row,column; give it with --to X,Y</source>
        <translation>第 {} 行：无法判断这个终点是 x,y 还是 行,列；请用 --to X,Y 指定</translation>
    </message>
    <message>
        <source>line {}: the header says {} rows, but {} follow</source>
        <translation>第 {} 行：文件头说有 {} 行，实际有 {} 行</translation>
    </message>
    <message>
        <source>line {}: the header says {} columns, but this row has {}</source>
        <translation>第 {} 行：文件头说有 {} 列，这一行却有 {} 列</translation>
    </message>
    <message>
        <source>line {}: a scenario has nine fields: bucket, map, width, height, start x and y, goal x and y, length</source>
        <translation>第 {} 行：每个场景有九项：分组、地图、宽、高、起点 x 和 y、终点 x 和 y、长度</translation>
    </message>
    <message>
        <source>line {}: this scenario is for a {}x{} map, not for this {}x{} one</source>
        <translation>第 {} 行：这个场景用于 {}x{} 的地图，而这张是 {}x{}</translation>
    </message>
    <message>
        <source>line {}: {} is on a wall or outside the map</source>
        <translation>第 {} 行：{} 在墙上或在地图之外</translation>
    </message>
    <message>
        <source>there are no scenarios in this file</source>
        <translation>这个文件里没有场景</translation>
    </message>
    <message>
        <source>this NumPy file is not a whole two-dimensional array of numbers</source>
        <translation>这个 NumPy 文件不是完整的二维数字数组</translation>
    </message>
    <message>
        <source>there is green at both {} and {}; choose the start with --from X,Y</source>
        <translation>{} 和 {} 都有绿色；请用 --from X,Y 选择起点</translation>
    </message>
    <message>
        <source>there is red in {} places, as if a route were drawn in; choose the goal with --to X,Y</source>
        <translation>有 {} 处红色，像是画上了路线；请用 --to X,Y 选择终点</translation>
    </message>
    <message>
        <source>colours other than the walls&apos;, green and red are read as floor</source>
        <translation>除墙色、绿色和红色以外的颜色都当作地面</translation>
    </message>
    <message>
        <source>this picture has no square lattice of walls; only upright mazes of square cells or blocks can be read</source>
        <translation>这张图片里找不到方格状的墙；只能读取端正的方格或方块迷宫</translation>
    </message>
    <message>
        <source>line {}: the maze ends without its bottom wall</source>
        <translation>第 {} 行：迷宫缺少底部的墙</translation>
    </message>
    <message>
        <source>line {}, column {}: half a wall; complete it or remove it</source>
        <translation>第 {} 行第 {} 列：只有半堵墙；请补全或删除</translation>
    </message>
    <message>
        <source>line {}, column {}: unknown symbol &apos;{}&apos;; cells may hold only a start or a goal</source>
        <translation>第 {} 行第 {} 列：未知符号“{}”；单元里只能放起点或终点</translation>
    </message>
    <message>
        <source>line {}, column {}: this is out of line with the posts of the top wall</source>
        <translation>第 {} 行第 {} 列：这里没有与顶墙的柱子对齐</translation>
    </message>
    <message>
        <source>line {}: this is not a top wall, which begins and ends with a post</source>
        <translation>第 {} 行：这不是顶墙，顶墙的两端应是柱子</translation>
    </message>
    <message>
        <source>with no plain floor in it, the spaces of this format will read back as floor</source>
        <translation>迷宫里没有普通地面，这种格式的空格读回时会被当作地面</translation>
    </message>
    <message>
        <source>this format holds no start, goal or route; open it with --from {} --to {}</source>
        <translation>这种格式不保存起点、终点和路线；打开时请加 --from {} --to {}</translation>
    </message>
    <message>
        <source>the walls format holds only cells between thin walls, and this maze has blocks; use --format text</source>
        <translation>walls 格式只能保存薄墙之间的单元，而这个迷宫有方块；请用 --format text</translation>
    </message>
    <message>
        <source>this format marks only cells, so an end in a gap moved to the cell beside it</source>
        <translation>这种格式只能标记单元，所以缺口上的端点移到了旁边的单元</translation>
    </message>
    <message>
        <source>this format has no solid cells, so they became closed rooms</source>
        <translation>这种格式没有实心单元，它们变成了封闭的房间</translation>
    </message>
    <message>
        <source>unknown difficulty &apos;{}&apos;; choose from {}</source>
        <translation>未知的难度“{}”；可选：{}</translation>
    </message>
    <message>
        <source>the shape is too thin to hold a maze of this size; use a bolder one, or a larger --size</source>
        <translation>形状太细，容不下这个大小的迷宫；请用更粗的形状或更大的 --size</translation>
    </message>
    <message>
        <source>Put cell {} on the checklist.</source>
        <translation>把单元 {} 加入待查清单。</translation>
    </message>
    <message>
        <source>Cell {} joins the frontier.</source>
        <translation>单元 {} 加入边界。</translation>
    </message>
    <message>
        <source>The maze begins with cell {}.</source>
        <translation>迷宫从单元 {} 开始。</translation>
    </message>
    <message>
        <source>Stuck, so hunted down the unvisited cell {}.</source>
        <translation>走不通了，于是找到未访问的单元 {}。</translation>
    </message>
    <message>
        <source>Picked cell {} at random.</source>
        <translation>随机选中单元 {}。</translation>
    </message>
    <message>
        <source>Cell {} has no unvisited neighbour, so it leaves the checklist.</source>
        <translation>单元 {} 没有未访问的邻居，从清单中移除。</translation>
    </message>
    <message>
        <source>Opened the wall between cells {} and {}.</source>
        <translation>打通了单元 {} 和 {} 之间的墙。</translation>
    </message>
    <message>
        <source>Built a wall across the room; its length is {}.</source>
        <translation>在房间里砌了一道墙，长度为 {}。</translation>
    </message>
    <message>
        <source>Walked to cell {}.</source>
        <translation>走到单元 {}。</translation>
    </message>
    <message>
        <source>The walk crossed itself, so cell {} is erased from it.</source>
        <translation>路径与自己相交，擦掉单元 {}。</translation>
    </message>
    <message>
        <source>Cell {} has no unvisited neighbour, so step back.</source>
        <translation>单元 {} 没有未访问的邻居，退回一步。</translation>
    </message>
    <message>
        <source>Cells {} and {} are connected already, so their wall stays.</source>
        <translation>单元 {} 和 {} 已经连通，墙保留。</translation>
    </message>
    <message>
        <source>Took {} from the open list: F = {} + {} = {}, the lowest.</source>
        <translation>从开放列表取出 {}：F = {} + {} = {}，是最小的。</translation>
    </message>
    <message>
        <source>Took {} from the open list: H = {}, the lowest.</source>
        <translation>从开放列表取出 {}：H = {}，是最小的。</translation>
    </message>
    <message>
        <source>Took {} from the goal&apos;s open list: G = {}.</source>
        <translation>从终点一侧的开放列表取出 {}：G = {}。</translation>
    </message>
    <message>
        <source>Took {} from the open list: G = {}, and none is nearer the start.</source>
        <translation>从开放列表取出 {}：G = {}，没有比它离起点更近的。</translation>
    </message>
    <message>
        <source>Put {} on the open list, with G = 0.</source>
        <translation>把 {} 放入开放列表，G = 0。</translation>
    </message>
    <message>
        <source>Opened {} from {}: F = {} + {} = {}.</source>
        <translation>开放 {}，来自 {}：F = {} + {} = {}。</translation>
    </message>
    <message>
        <source>Opened {} from {}: H = {}.</source>
        <translation>开放 {}，来自 {}：H = {}。</translation>
    </message>
    <message>
        <source>Opened {} from {}: G = {}.</source>
        <translation>开放 {}，来自 {}：G = {}。</translation>
    </message>
    <message>
        <source>{} has a better way, from {}: now F = {} + {} = {}.</source>
        <translation>{} 有了更好的走法，来自 {}：现在 F = {} + {} = {}。</translation>
    </message>
    <message>
        <source>Standing on the start, {}.</source>
        <translation>站在起点 {}。</translation>
    </message>
    <message>
        <source>Stepped from {} to {}: step {} of the walk.</source>
        <translation>从 {} 走到 {}：这是第 {} 步。</translation>
    </message>
    <message>
        <source>Nothing more to try from {}, so step back.</source>
        <translation>{} 已经无路可试，退回一步。</translation>
    </message>
    <message>
        <source>Skipped {}: the goal cannot be reached from there.</source>
        <translation>跳过 {}：从那里到不了终点。</translation>
    </message>
    <message>
        <source>Filled in {}, a dead end.</source>
        <translation>填上死胡同 {}。</translation>
    </message>
    <message>
        <source>Reached the goal: route {} has {} steps.</source>
        <translation>到达终点：第 {} 条路线，共 {} 步。</translation>
    </message>
    <message>
        <source>Found a route to {}; its length is {}.</source>
        <translation>找到通往 {} 的路线，长度为 {}。</translation>
    </message>
    <message>
        <source>Back at the start: the route is complete.</source>
        <translation>回到起点：路线完整了。</translation>
    </message>
    <message>
        <source>Traced back: the route reaches {} from {}.</source>
        <translation>回溯：路线到 {} 的前一格是 {}。</translation>
    </message>
    <message>
        <source>The recording stops here, at its cap of {} steps; the algorithm went on.</source>
        <translation>记录在 {} 步的上限处停止；算法还在继续。</translation>
    </message>
    <message>
        <source>Nothing is left to try: the goal cannot be reached.</source>
        <translation>已经无路可试：目标地点无法到达。</translation>
    </message>
    <message>
        <source>Every way has been tried. Routes: {}.</source>
        <translation>所有走法都试过了。共 {} 条路线。</translation>
    </message>
    <message>
        <source>Press Space to play, or the right arrow for one step.</source>
        <translation>按空格播放，或按右方向键走一步。</translation>
    </message>
    <message>
        <source>Cell {}</source>
        <translation>单元 {}</translation>
    </message>
    <message>
        <source>{}: wall</source>
        <translation>{}：墙</translation>
    </message>
    <message>
        <source>{}: ruled out</source>
        <translation>{}：已排除</translation>
    </message>
    <message>
        <source>{}: floor</source>
        <translation>{}：地面</translation>
    </message>
    <message>
        <source>{}: G = {}, H = {}, F = {}, parent {}</source>
        <translation>{}：G = {}，H = {}，F = {}，父节点 {}</translation>
    </message>
    <message>
        <source>{}: G = {}, H = {}, parent {}</source>
        <translation>{}：G = {}，H = {}，父节点 {}</translation>
    </message>
    <message>
        <source>{}: G = {}, parent {}</source>
        <translation>{}：G = {}，父节点 {}</translation>
    </message>
    <message>
        <source>Tiles expanded: {}</source>
        <translation>已扩展 {} 格</translation>
    </message>
    <message>
        <source>Tiles expanded: {}. Gave up.</source>
        <translation>已扩展 {} 格。放弃了。</translation>
    </message>
    <message>
        <source>Tiles expanded: {}. No route.</source>
        <translation>已扩展 {} 格。没有路线。</translation>
    </message>
    <message>
        <source>Tiles expanded: {}. Length {}: the shortest.</source>
        <translation>已扩展 {} 格。长度 {}：是最短的。</translation>
    </message>
    <message>
        <source>Tiles expanded: {}. Length {}: the shortest is {}.</source>
        <translation>已扩展 {} 格。长度 {}：最短的是 {}。</translation>
    </message>
    <message>
        <source>Put the start on the open list</source>
        <translation>把起点放入开放列表</translation>
    </message>
    <message>
        <source>If it is the goal, stop</source>
        <translation>如果是终点，结束</translation>
    </message>
    <message>
        <source>Trace the route back through the parents</source>
        <translation>沿父节点回溯出路线</translation>
    </message>
    <message>
        <source>Stand on the start</source>
        <translation>站在起点</translation>
    </message>
    <message>
        <source>The walk is the route</source>
        <translation>走过的路径就是路线</translation>
    </message>
    <message>
        <source>Take the open tile with the lowest F = G + H</source>
        <translation>取出 F = G + H 最小的开放格</translation>
    </message>
    <message>
        <source>Open each new neighbour, with G + 1</source>
        <translation>开放每个新邻居，记为 G + 1</translation>
    </message>
    <message>
        <source>Step to the first new neighbour: right, down, left, up</source>
        <translation>走向第一个新邻居：右、下、左、上</translation>
    </message>
    <message>
        <source>If there is none, step back</source>
        <translation>如果没有，退回一步</translation>
    </message>
    <message>
        <source>Open the wall to a random unvisited neighbour</source>
        <translation>随机打通一个未访问邻居的墙</translation>
    </message>
    <message>
        <source>If an open one gets a better G, replace its parent</source>
        <translation>若开放格得到更小的 G，更换其父节点</translation>
    </message>
    <message>
        <source>Take the next tile of the smaller frontier</source>
        <translation>从较小的一侧取出下一格</translation>
    </message>
    <message>
        <source>Put the start and the goal on two open lists</source>
        <translation>把起点和终点放入两个开放列表</translation>
    </message>
    <message>
        <source>If it touches the other search, stop</source>
        <translation>如果碰到另一侧的搜索，结束</translation>
    </message>
    <message>
        <source>Fill in dead ends until none is left</source>
        <translation>填上死胡同，直到一个不剩</translation>
    </message>
    <message>
        <source>Take the tile that has been open longest</source>
        <translation>取出最早开放的格</translation>
    </message>
    <message>
        <source>Run straight on, and open the next tile where a route may turn</source>
        <translation>一直向前，开放下一个可能转弯的格</translation>
    </message>
    <message>
        <source>Take the open tile with the lowest H</source>
        <translation>取出 H 最小的开放格</translation>
    </message>
    <message>
        <source>Step on, with the right hand on the wall</source>
        <translation>右手扶墙，向前走</translation>
    </message>
    <message>
        <source>Back on an earlier tile? Forget the detour</source>
        <translation>回到了走过的格？忘掉这段弯路</translation>
    </message>
    <message>
        <source>Step to the next free neighbour: right, down, left, up</source>
        <translation>走向下一个空着的邻居：右、下、左、上</translation>
    </message>
    <message>
        <source>With pruning, skip one that cannot reach the goal</source>
        <translation>剪枝时，跳过到不了终点的邻居</translation>
    </message>
    <message>
        <source>On the goal, note the route</source>
        <translation>到达终点，记下路线</translation>
    </message>
    <message>
        <source>With nothing left to try, step back</source>
        <translation>无路可试时，退回一步</translation>
    </message>
    <message>
        <source>Put the first cell on the checklist</source>
        <translation>把第一个单元加入待查清单</translation>
    </message>
    <message>
        <source>Pick a random listed cell</source>
        <translation>从清单中随机选一个单元</translation>
    </message>
    <message>
        <source>List that neighbour</source>
        <translation>把这个邻居加入清单</translation>
    </message>
    <message>
        <source>If it has none, drop the cell</source>
        <translation>如果没有这样的邻居，移除该单元</translation>
    </message>
    <message>
        <source>Begin with one cell</source>
        <translation>从一个单元开始</translation>
    </message>
    <message>
        <source>Its new neighbours join the frontier</source>
        <translation>它的新邻居加入边界</translation>
    </message>
    <message>
        <source>Pick a random frontier cell</source>
        <translation>随机选一个边界单元</translation>
    </message>
    <message>
        <source>Join it to a random neighbour in the maze</source>
        <translation>把它与迷宫中的随机邻居打通</translation>
    </message>
    <message>
        <source>Step through it</source>
        <translation>穿过去</translation>
    </message>
    <message>
        <source>Go through the walls in random order</source>
        <translation>按随机顺序检查每堵墙</translation>
    </message>
    <message>
        <source>If its cells are not connected yet, open it</source>
        <translation>如果两侧还不连通，打通它</translation>
    </message>
    <message>
        <source>Otherwise leave it standing</source>
        <translation>否则保留</translation>
    </message>
    <message>
        <source>Walk at random from a cell outside the maze</source>
        <translation>从迷宫外的单元出发随机游走</translation>
    </message>
    <message>
        <source>Erase each loop that the walk makes</source>
        <translation>擦掉游走形成的每个环</translation>
    </message>
    <message>
        <source>On meeting the maze, add the walk to it</source>
        <translation>碰到迷宫时，把路径并入迷宫</translation>
    </message>
    <message>
        <source>Work down a row at a time</source>
        <translation>自上而下逐行处理</translation>
    </message>
    <message>
        <source>Join some neighbours that are not connected yet</source>
        <translation>打通一些还不连通的邻居</translation>
    </message>
    <message>
        <source>Lead each connected group down at least once</source>
        <translation>每个连通的组至少向下打通一处</translation>
    </message>
    <message>
        <source>Hunt for the first unvisited cell</source>
        <translation>寻找第一个未访问的单元</translation>
    </message>
    <message>
        <source>Join it to the maze, and dig on at random until stuck</source>
        <translation>把它接入迷宫，随机挖到走不通为止</translation>
    </message>
    <message>
        <source>Begin with one empty room</source>
        <translation>从一个空房间开始</translation>
    </message>
    <message>
        <source>Build a wall across a room</source>
        <translation>砌一道墙把房间隔开</translation>
    </message>
    <message>
        <source>Leave one gap, and divide both halves</source>
        <translation>留一个缺口，再分割两边</translation>
    </message>
    <message>
        <source>Toss a coin: extend the run to the right</source>
        <translation>抛硬币：把这一段向右延长</translation>
    </message>
    <message>
        <source>Or end it, opening upwards from one of its cells</source>
        <translation>或者结束这一段，从其中一个单元向上打通</translation>
    </message>
    <message>
        <source>this maze is too large for the Lab, which holds up to {0}x{0} tiles</source>
        <translation>这个迷宫对实验室来说太大了，最多 {0}x{0} 格</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>listed</source>
        <translation>清单中</translation>
    </message>
    <message>
        <source>open</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>walk</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>in the maze</source>
        <translation>已入迷宫</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>to parent</source>
        <translation>指向父节点</translation>
    </message>
    <message>
        <source>F in the middle, G above, H below</source>
        <translation>中间是 F，上面是 G，下面是 H</translation>
    </message>
    <message>
        <source>{} in the middle</source>
        <translation>中间是 {}</translation>
    </message>
    <message>
        <source>this maze is not made of cells between thin walls; use --style blocks</source>
        <translation>这个迷宫不是由薄墙和单元组成的；请用 --style blocks</translation>
    </message>
    <message>
        <source>this maze is too large for such a picture; up to {0}x{0} cells would work, or a plain PNG</source>
        <translation>迷宫太大，画不成这种图片；最多 {0}x{0} 单元，或改用普通 PNG</translation>
    </message>
    <message>
        <source>that leaves no room to walk; use --cell {} or more</source>
        <translation>这样就没有走路的空间了；请用 --cell {} 或更大</translation>
    </message>
    <message>
        <source>this picture would be too large; --cell {} would work</source>
        <translation>图片会太大；--cell {} 可以</translation>
    </message>
    <message>
        <source>this picture would be too large; --style blocks --cell 1 would work</source>
        <translation>图片会太大；--style blocks --cell 1 可以</translation>
    </message>
    <message>
        <source>this maze is too large for a picture; up to {0}x{0} cells would work</source>
        <translation>迷宫太大，画不成图片；最多 {0}x{0} 单元</translation>
    </message>
    <message>
        <source>this maze is too large to print; up to {0}x{0} cells would work</source>
        <translation>迷宫太大，无法打印；最多 {0}x{0} 单元</translation>
    </message>
    <message>
        <source>this book is too large; up to {} such mazes would work</source>
        <translation>这本书太大；这样的迷宫最多 {} 个</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>no maze of this size and kind came out as {}; the nearest is {}</source>
        <translation>这种大小和类型的迷宫没有一个是“{}”；最接近的是“{}”</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>the printer cannot be used</source>
        <translation>无法使用打印机</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a paper size; use a4, a5, a3, letter, legal, or a size such as 6x9in or 148x210mm</source>
        <translation>“{}”不是纸张大小；请用 a4、a5、a3、letter、legal，或 6x9in、148x210mm 这样的尺寸</translation>
    </message>
    <message>
        <source>a page&apos;s sides must be between 70 mm and 5 m</source>
        <translation>纸张的边长须在 70 毫米到 5 米之间</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a binding margin; write it as 12mm or 0.5in, up to a quarter of the page</source>
        <translation>“{}”不是装订边；请写成 12mm 或 0.5in，最多为页宽的四分之一</translation>
    </message>
    <message>
        <source>there is no shape to see in it; a dark shape on a light or clear ground works best</source>
        <translation>看不出其中的形状；浅色或透明背景上的深色形状效果最好</translation>
    </message>
    <message>
        <source>this is not a PNG, JPEG or BMP picture</source>
        <translation>这不是 PNG、JPEG 或 BMP 图片</translation>
    </message>
    <message>
        <source>a shape may have at most {} letters</source>
        <translation>形状最多 {} 个字</translation>
    </message>
    <message>
        <source>no font here has the letter &apos;{}&apos;</source>
        <translation>这里的字体都没有“{}”这个字</translation>
    </message>
    <message>
        <source>a shaped maze may have up to {0}x{0} cells</source>
        <translation>有形状的迷宫最多 {0}x{0} 单元</translation>
    </message>
    <message>
        <source>give either a picture or a text as the shape, not both</source>
        <translation>形状只能是图片或文字中的一种</translation>
    </message>
    <message>
        <source>this maze is too wide to count its routes in {} MiB of memory</source>
        <translation>这个迷宫太宽，{} MiB 内存不够计算路线数</translation>
    </message>
    <message>
        <source>this maze is too wide to count its routes, in any amount of memory</source>
        <translation>这个迷宫太宽，多少内存都无法计算路线数</translation>
    </message>
    <message>
        <source>this maze has {} forks; routes are listed and counted for at most {}</source>
        <translation>这个迷宫有 {} 个岔口；列出和计数路线最多支持 {} 个</translation>
    </message>
    <message>
        <source>the wall follower came full circle and gave up; a route may still exist</source>
        <translation>沿墙走转了一整圈，放弃了；路线仍可能存在</translation>
    </message>
    <message>
        <source>the title is left out, because it would be read back as part of the maze</source>
        <translation>没有写入标题，因为读回时它会被当作迷宫的一部分</translation>
    </message>
    <message>
        <source>--size, --algorithm, --loops, --difficulty and masks describe new mazes; add --count, or leave the given mazes out</source>
        <translation>--size、--algorithm、--loops、--difficulty 和形状只用于新迷宫；请加上 --count，或去掉给定的迷宫</translation>
    </message>
    <message>
        <source>--from, --to and --wall need a MAZE to apply to</source>
        <translation>--from、--to 和 --wall 需要一个给定的迷宫</translation>
    </message>
    <message>
        <source>the list was cut short after route {}</source>
        <translation>列表在第 {} 条路线后中断</translation>
    </message>
    <message>
        <source>only the walls and ends of {} are used here: no cat moves, and any one goal will do</source>
        <translation>这里只用到 {} 的墙和端点：猫不会动，到达任意一个终点即可</translation>
    </message>
    <message>
        <source>only {} different mazes of this kind were found; use a larger size, or fewer loops</source>
        <translation>这种迷宫只找到 {} 个不同的；请用更大的尺寸，或减少环路</translation>
    </message>
    <message>
        <source>listing by length has filled its {} MiB of memory; ask for fewer routes</source>
        <translation>按长度列出已用满 {} MiB 内存；请少要一些路线</translation>
    </message>
    <message>
        <source>from the goal</source>
        <translation>来自终点</translation>
    </message>
    <message>
        <source>Commonest length: {}</source>
        <translation>最常见的长度：{}</translation>
    </message>
    <message>
        <source>the light colour is read as wall</source>
        <translation>浅色被当作墙</translation>
    </message>
    <message>
        <source>line {} was skipped as a ruled line</source>
        <translation>第 {} 行是分隔线，已跳过</translation>
    </message>
    <message>
        <source>line {}, column {}: a separator, which the other rows do not have; remove it, or the line if it is no row</source>
        <translation>第 {} 行第 {} 列：出现了其他行没有的分隔符；请删掉它，如果这一行不属于迷宫就整行删掉</translation>
    </message>
    <message>
        <source>Picked for the maze</source>
        <translation>按迷宫自动选择</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>广度优先搜索</translation>
    </message>
    <message>
        <source>From both ends</source>
        <translation>双向搜索</translation>
    </message>
    <message>
        <source>Jump points</source>
        <translation>跳点搜索</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>深度优先搜索</translation>
    </message>
    <message>
        <source>Greedy best-first</source>
        <translation>贪心最佳优先</translation>
    </message>
    <message>
        <source>Wall follower</source>
        <translation>沿墙走</translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation>填死胡同</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim 算法</translation>
    </message>
    <message>
        <source>Prim, frontier form</source>
        <translation>Prim 算法（边界式）</translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation>回溯法</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Kruskal 算法</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Wilson 算法</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>Eller 算法</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>猎杀法</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>递归分割</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>响尾蛇算法</translation>
    </message>
    <message>
        <source>some passages are {} mm wide, too narrow for a pencil; {}</source>
        <translation>有些通道只有 {} 毫米宽，铅笔走不了；{}</translation>
    </message>
    <message>
        <source>put fewer mazes on a page</source>
        <translation>请减少每页的迷宫数</translation>
    </message>
    <message>
        <source>use an easier or smaller maze, or larger paper</source>
        <translation>请用更简单或更小的迷宫，或更大的纸</translation>
    </message>
    <message>
        <source>no window can be opened on the display &apos;{}&apos;; to play in this terminal, run: ratrun play --terminal</source>
        <translation>无法在显示器“{}”上打开窗口；要在这个终端里玩，请运行：ratrun play --terminal</translation>
    </message>
    <message>
        <source>Find the {0}. Hold Shift to run to the next fork.</source>
        <translation>找到{0}。按住 Shift 可以一直跑到下一个岔路口。</translation>
    </message>
    <message>
        <source>the saved game was damaged; what could be read is kept, and the file has been set aside as {}</source>
        <translation>存档已损坏；能读出的部分已保留，原文件另存为 {}</translation>
    </message>
    <message>
        <source>line {} is empty and was skipped; if it parts two mazes, keep one in a file</source>
        <translation>第 {} 行是空行，已跳过；如果它隔开的是两个迷宫，请每个文件只放一个</translation>
    </message>
    <message>
        <source>line {} has only a few blanks, and is read as a row of floor</source>
        <translation>第 {} 行只有几个空格，已当作一整行通道</translation>
    </message>
    <message>
        <source>the blanks round the outer wall are left out</source>
        <translation>外墙周围的空白已忽略</translation>
    </message>
    <message>
        <source>the blank rows or columns at the edge are read as floor</source>
        <translation>边上的空行或空列已当作通道</translation>
    </message>
    <message>
        <source>{} is on a wall; if 0 is the wall, say so with --wall 0</source>
        <translation>{} 在墙上；如果 0 才是墙，请用 --wall 0 说明</translation>
    </message>
    <message>
        <source>this output is {}, and cannot go into a .{} file</source>
        <translation>这里输出的是 {}，不能写进 .{} 文件</translation>
    </message>
    <message>
        <source>line {} was skipped as the columns&apos; names</source>
        <translation>第 {} 行是列名，已跳过</translation>
    </message>
    <message>
        <source>the first column was skipped as the rows&apos; numbers</source>
        <translation>第一列是行号，已跳过</translation>
    </message>
    <message>
        <source>line {}: this scenario is for {}, and those above are for {}; keep one map&apos;s scenarios in a file</source>
        <translation>第 {} 行：这个场景属于 {}，而上面的属于 {}；请每个文件只放一张地图的场景</translation>
    </message>
    <message>
        <source>line {} is empty and is read as a row of open cells; if it parts two mazes, keep one in a file</source>
        <translation>第 {} 行是空行，已当作一排没有墙的格子；如果它隔开的是两个迷宫，请每个文件只放一个</translation>
    </message>
    <message>
        <source>line {} was skipped: the lone number {} is not the grid&apos;s size</source>
        <translation>第 {} 行已跳过：单独的数字 {} 不是网格的大小</translation>
    </message>
    <message>
        <source>the ones look like passages here, though 1 is usually the wall; say which with --wall 0 or --wall 1</source>
        <translation>通常 1 是墙，但这里的 1 看起来像通道；请用 --wall 0 或 --wall 1 说明</translation>
    </message>
    <message>
        <source>0 is read as the wall, since the ones form the passages; --wall 1 overrules that</source>
        <translation>1 连成了通道，所以把 0 当作墙；--wall 1 可以改回来</translation>
    </message>
    <message>
        <source>the lone {} is read as the goal, not as a wall</source>
        <translation>唯一的 {} 已当作终点，而不是墙</translation>
    </message>
    <message>
        <source>the lone {} is read as the start, not as a wall</source>
        <translation>唯一的 {} 已当作起点，而不是墙</translation>
    </message>
    <message>
        <source>the trail of {} is read as a route, not as a wall</source>
        <translation>连成一串的 {} 已当作路线，而不是墙</translation>
    </message>
    <message>
        <source>cannot tell whether * is a wall here; name the wall symbol with --wall, and the ends with --from and --to</source>
        <translation>无法判断这里的 * 是不是墙；请用 --wall 指定墙的符号，用 --from 和 --to 指定起点和终点</translation>
    </message>
    <message>
        <source>this grid has no wall; if O is the wall, say so with --wall O</source>
        <translation>这个网格没有墙；如果 O 是墙，请用 --wall O 说明</translation>
    </message>
    <message>
        <source>line {} is shorter than others, and ends in floor</source>
        <translation>第 {} 行比其他行短，末尾已补上通道</translation>
    </message>
    <message>
        <source>the symbols are read as tiles with spaces between them</source>
        <translation>符号之间的空格已当作分隔符</translation>
    </message>
    <message>
        <source>no font here has these letters of the title, so they will not show: {}</source>
        <translation>这里的字体都没有标题中的这些字，它们无法显示：{}</translation>
    </message>
</context>
</TS>
