# Plays a text score (see docs/themes.md) and prints its samples in sox's .dat format.

function frequency(note,    semitone) {
    semitone = index("c d ef g a b", substr(note, 1, 1)) - 1
    if (note ~ /#/) semitone++
    if (substr(note, 2, 1) == "b") semitone--
    return 440 * 2 ^ ((semitone + 12 * (substr(note, length(note)) - 4) - 9) / 12)
}

function noise() {
    seed = (seed * 16807) % 2147483647
    return seed / 1073741823.5 - 1
}

# The instrument's wave at time t, for a phase p.
function wave(instrument, p, t,    hiss) {
    if (instrument == "pluck") return (sin(p) + 0.5 * sin(2 * p) * exp(-7 * t) + 0.3 * sin(3 * p) * exp(-11 * t)) * exp(-4.5 * t)
    if (instrument == "mallet") return (sin(p) + 0.35 * sin(4 * p) * exp(-22 * t)) * exp(-5.5 * t)
    if (instrument == "bell") return (sin(p) + 0.3 * sin(3 * p) * exp(-5 * t) + 0.12 * sin(5.04 * p) * exp(-9 * t)) * exp(-3 * t)
    if (instrument == "bass") return (sin(p) + 0.45 * sin(2 * p) + 0.2 * sin(3 * p)) * exp(-2.6 * t)
    if (instrument == "thud") return sin(p * (0.45 + 0.55 * exp(-14 * t))) * exp(-22 * t)
    if (instrument == "snare") return (0.6 * noise() + 0.4 * sin(p)) * exp(-28 * t)
    if (instrument == "hat") { hiss = noise(); hiss -= last_hiss; last_hiss += hiss; return 0.4 * hiss * exp(-70 * t) }
    p += 0.3 * sin(34 * t) * (t > 0.15 ? 1 : t / 0.15)
    if (instrument == "flute") return (sin(p) + 0.2 * sin(2 * p) + 0.07 * sin(3 * p)) * (1 - exp(-60 * t)) * exp(-0.9 * t)
    if (instrument == "horn") return (sin(p) + 0.5 * sin(2 * p) + 0.3 * sin(3 * p) + 0.12 * sin(4 * p)) * 0.7 * (1 - exp(-70 * t)) * exp(-1.4 * t)
    print "unknown instrument " instrument > "/dev/stderr"
    exit 1
}

function sound(instrument, note, start, beats, volume,    held, count, turn, i, t, level) {
    held = beats * beat * 0.92
    count = int((held + 0.09) * rate)
    turn = 6.2831853 * frequency(note)
    start = int(start * beat * rate)
    for (i = 0; i < count; i++) {
        t = i / rate
        level = volume * (t < 0.004 ? t / 0.004 : t > held ? 1 - (t - held) / 0.09 : 1)
        mix[start + i] += level * wave(instrument, turn * t, t)
    }
}

BEGIN { rate = 32000; seed = 1 }
/^#/ || NF == 0 { next }
$1 == "pulse" { beat = 60 / $2; next }
$1 == "loop" { loops = 1; next }
$1 == "voice" { voices++; instruments[voices] = $2; volumes[voices] = $3; repeats[voices] = NF > 3 ? $4 : 1; next }
{ gsub(/\|/, " "); notes[voices] = notes[voices] " " $0 }

END {
    for (v = 1; v <= voices; v++) {
        count = split(notes[v], words, " ")
        for (r = 0; r < repeats[v]; r++) {
            for (w = 1; w <= count; w++) {
                if (words[w] == "." || words[w] == "-") continue
                for (beats = 1; words[w + beats] == "-"; beats++) {}
                tones = split(words[w], chord, "+")
                for (c = 1; c <= tones; c++) sound(instruments[v], chord[c], r * count + w - 1, beats, volumes[v])
            }
        }
        if (loops && v > 1 && count * repeats[v] != pulses) { print FILENAME ": voice " v " has another length" > "/dev/stderr"; exit 1 }
        if (count * repeats[v] > pulses) pulses = count * repeats[v]
    }
    total = int((pulses * beat + (loops ? 0 : 0.1)) * rate)
    # A loop's last notes ring on into its beginning, so that the join cannot be heard.
    for (i = 0; loops && i < rate; i++) mix[i] += mix[total + i]
    print "; Sample Rate " rate
    print "; Channels 1"
    echo = int(1.5 * beat * rate)
    for (i = 0; i < total; i++) printf "0 %.5f\n", 0.5 * (mix[i] + (loops ? 0.16 * mix[(i - echo + total) % total] : 0))
}
