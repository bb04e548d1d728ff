# Draws the solver table of docs/performance.md as bars on a logarithmic axis.
function x_of(ratio) { return 150 + 170 * log(ratio) / log(10) }
BEGIN { FS = " *\\| *"; y = 40 }
/^\| Map \| Boost, a query/ { for (i = 5; i <= 9; i++) { name[i] = $i; gsub("`", "", name[i]) }; on = 1; next }
on && !/^\|/ { on = 0 }
on && $9 + 0 > 0 {
    bars = bars sprintf("<text x='10' y='%d' font-weight='bold'>%s</text>\n", y, $2)
    for (i = 5; i <= 9; i++) {
        y += 19
        bars = bars sprintf("<text x='142' y='%d' text-anchor='end'>%s</text>", y, name[i])
        bars = bars sprintf("<rect x='150' y='%d' width='%d' height='14' fill='%s'/>", y - 12, x_of($i + 0) - 150, name[i] == "auto" ? "#d9480f" : "#7c9be6")
        bars = bars sprintf("<text x='%d' y='%d'>%s</text>\n", x_of($i + 0) + 5, y, $i)
    }
    y += 28
}
END {
    printf "<svg xmlns='http://www.w3.org/2000/svg' width='800' height='%d' font-family='sans-serif' font-size='13'>\n", y + 10
    print "<rect width='100%' height='100%' fill='white'/>"
    print "<text x='150' y='18'>Times as fast as the faster of Boost.Graph and libtcod</text>"
    for (ratio = 1; ratio <= 1000; ratio *= 10)
        printf "<path d='M%d 28V%d' stroke='#ccc'/><text x='%d' y='%d' text-anchor='middle'>%dx</text>\n", x_of(ratio), y - 16, x_of(ratio), y, ratio
    print bars "</svg>"
}
