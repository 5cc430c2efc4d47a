#include "terminal/keys.h"

#include "base/mem.h"
#include "base/text.h"
#include "terminal/terminal.h"

#include <stdlib.h>

static uint32_t numbered_key(long number)
{
    static const uint32_t keys[] = {
        [1] = PRESS_HOME,      [3] = PRESS_BACKSPACE, [4] = PRESS_END, [5] = PRESS_PAGE_UP,
        [6] = PRESS_PAGE_DOWN, [7] = PRESS_HOME,      [8] = PRESS_END,
    };
    return number >= 0 && number < COUNT(keys) ? keys[number] : KEYS_NOTHING;
}

// Both Esc [ and Esc O forms. Modifiers are ignored, and so are keys that the tutor has no use for.
static uint32_t sequence_key(const char *sequence, unsigned char final)
{
    if (sequence[2] == '[')
        return KEYS_NOTHING;
    switch (final) {
    case 'A':
        return PRESS_UP;
    case 'B':
        return PRESS_DOWN;
    case 'C':
        return PRESS_RIGHT;
    case 'D':
        return PRESS_LEFT;
    case 'H':
        return PRESS_HOME;
    case 'F':
        return PRESS_END;
    case 'M':
        return sequence[1] == 'O' ? PRESS_ENTER : KEYS_NOTHING;
    case 'R':
        return sequence[1] == '[' ? KEYS_REPORT : KEYS_NOTHING;
    case '~':
        return numbered_key(strtol(sequence + 2, NULL, 10));
    default:
        return KEYS_NOTHING;
    }
}

static void hold(struct key_decoder *keys, unsigned char byte)
{
    if (keys->length < COUNT(keys->held) - 1)
        keys->held[keys->length++] = (char)byte;
    keys->held[keys->length] = '\0';
}

static uint32_t begin(struct key_decoder *keys, unsigned char byte)
{
    if (byte == PRESS_ESCAPE || byte >= 0xC2) {
        hold(keys, byte);
        return KEYS_NOTHING;
    }
    return byte == '\r' ? PRESS_ENTER : byte == '\b' ? PRESS_BACKSPACE : byte < 0x80 ? byte : 0;
}

static uint32_t continue_sequence(struct key_decoder *keys, unsigned char byte)
{
    // The Linux console's function keys are Esc [ [ A, and rxvt's shifted ones end in $.
    bool final = (byte >= '@' || byte == '$') && !(keys->length == 2 && byte == '[');
    bool introducer = keys->length == 1;
    hold(keys, byte);
    if (introducer || !final)
        return KEYS_NOTHING;
    keys->length = 0;
    return sequence_key(keys->held, byte);
}

static uint32_t continue_character(struct key_decoder *keys, unsigned char byte)
{
    unsigned char lead = (unsigned char)keys->held[0];
    hold(keys, byte);
    if (keys->length < (lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2))
        return KEYS_NOTHING;
    keys->length = 0;
    const char *text = keys->held;
    uint32_t code = text_next(&text);
    return code == TEXT_INVALID ? KEYS_NOTHING : code;
}

static bool continues(const struct key_decoder *keys, unsigned char byte)
{
    if (keys->length == 0)
        return false;
    if (keys->held[0] != PRESS_ESCAPE)
        return (byte & 0xC0) == 0x80;
    return keys->length == 1 ? byte == '[' || byte == 'O' : byte >= ' ' && byte <= '~';
}

int keys_feed(struct key_decoder *keys, unsigned char byte, uint32_t out[2])
{
    int count = 0;
    if (!continues(keys, byte)) {
        out[0] = keys_give_up(keys);
        count = out[0] != KEYS_NOTHING;
        out[count] = begin(keys, byte);
    } else if (keys->held[0] == PRESS_ESCAPE) {
        out[0] = continue_sequence(keys, byte);
    } else {
        out[0] = continue_character(keys, byte);
    }
    return count + (out[count] != KEYS_NOTHING);
}

bool keys_hold_escape(const struct key_decoder *keys)
{
    return keys->length == 1 && keys->held[0] == PRESS_ESCAPE;
}

uint32_t keys_give_up(struct key_decoder *keys)
{
    uint32_t key = keys_hold_escape(keys) ? PRESS_ESCAPE : KEYS_NOTHING;
    keys->length = 0;
    return key;
}
