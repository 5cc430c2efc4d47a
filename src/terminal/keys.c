#include "terminal/keys.h"

#include "base/mem.h"
#include "base/text.h"
#include "terminal/sequence.h"

#include <string.h>

// An 8-bit control is Esc and a letter in one byte, which is that much above the letter.
enum { BELL = 7, C1_SHIFT = 0x40, C1_TERMINATOR = 0x9C, X10_LENGTH = 6 };

static const char DIGITS[] = "0123456789";

static bool is_among(uint32_t byte, const char *set)
{
    return byte > 0 && byte < 0x80 && strchr(set, (int)byte);
}

static bool is_printable(unsigned char byte)
{
    return byte >= ' ' && byte <= '~';
}

// A paste ends in Esc [ 2 0 1 ~, and nothing in it may swallow that.
static bool is_introducer(const struct key_decoder *keys, uint32_t byte)
{
    return is_among(byte, keys->pasting ? "[" : "[O]P_^X");
}

// In a paste only text counts.
static void give(struct key_decoder *keys, struct event event)
{
    if (keys->pasting) {
        bool text = event.kind == EVENT_KEY && event.key < PRESS_UP && !text_is_control(event.key);
        event.kind = text ? EVENT_PASTE : EVENT_NONE;
    }
    if (event.kind != EVENT_NONE && keys->event_count < COUNT(keys->events))
        keys->events[keys->event_count++] = event;
}

static void give_key(struct key_decoder *keys, uint32_t key)
{
    if (keys->pasting && is_among(key, "\r\n\t"))
        key = ' ';
    key = key == '\r' ? PRESS_ENTER : key == '\b' ? PRESS_BACKSPACE : key;
    give(keys, (struct event){.kind = key ? EVENT_KEY : EVENT_NONE, .key = key});
}

static void hold(struct key_progress *now, unsigned char byte, enum key_state state)
{
    if (now->length < KEYS_MOST_HELD - 1)
        now->held[now->length++] = (char)byte;
    now->last = byte;
    now->state = state;
}

static void give_earlier_escape(struct key_decoder *keys)
{
    if (keys->now.after_escape)
        give_key(keys, PRESS_ESCAPE);
    keys->now.after_escape = false;
}

static void finish(struct key_decoder *keys, struct event event)
{
    if (event.kind != EVENT_KEY)
        give_earlier_escape(keys);
    give(keys, event);
    keys->now = (struct key_progress){0};
}

static void finish_sequence(struct key_decoder *keys, unsigned char byte)
{
    hold(&keys->now, byte, keys->now.state);
    bool opens = strcmp(keys->now.held, "\033[200~") == 0;
    bool closes = strcmp(keys->now.held, "\033[201~") == 0;
    finish(keys, sequence_event(keys->now.held));
    keys->pasting = opens || (keys->pasting && !closes);
}

bool keys_hold_escape(const struct key_decoder *keys)
{
    return keys->now.state == KEYS_ESCAPE && !keys->now.escape_given && !keys->pasting;
}

void keys_give_escape(struct key_decoder *keys)
{
    give_earlier_escape(keys);
    if (!keys->now.escape_given)
        give_key(keys, PRESS_ESCAPE);
    keys->now.escape_given = true;
}

// The held bytes are no sequence after all.
static void abandon(struct key_decoder *keys)
{
    const struct key_progress *now = &keys->now;
    bool string = now->state == KEYS_STRING || now->state == KEYS_STRING_END;
    if (now->state == KEYS_ESCAPE || (now->paused && !string && !keys->pasting)) {
        keys_give_escape(keys);
        for (int i = 1; i < now->length && is_printable((unsigned char)now->held[i]); i++)
            give_key(keys, (unsigned char)now->held[i]);
    }
    finish(keys, (struct event){0});
}

static void begin_character(struct key_decoder *keys, uint32_t code)
{
    if (code >= 0x80 && is_introducer(keys, code - C1_SHIFT)) {
        hold(&keys->now, PRESS_ESCAPE, KEYS_ESCAPE);
        hold(&keys->now, (unsigned char)(code - C1_SHIFT), KEYS_INTRODUCER);
    } else if (code < 0x80 || !text_is_control(code)) {
        give_key(keys, code);
    }
}

static void begin(struct key_decoder *keys, unsigned char byte)
{
    if (byte == PRESS_ESCAPE)
        hold(&keys->now, byte, KEYS_ESCAPE);
    else if (byte >= 0xC2)
        hold(&keys->now, byte, KEYS_CHARACTER);
    else if (byte < 0xA0)
        begin_character(keys, byte);
}

// Each continue_ function returns false if the byte is no part of what is held.
static bool continue_character(struct key_decoder *keys, unsigned char byte)
{
    if ((byte & 0xC0) != 0x80)
        return false;
    hold(&keys->now, byte, KEYS_CHARACTER);
    struct key_progress whole = keys->now;
    unsigned char lead = (unsigned char)whole.held[0];
    if (whole.length < (lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2))
        return true;
    keys->now = (struct key_progress){0};
    const char *text = whole.held;
    uint32_t code = text_next(&text);
    if (code != TEXT_INVALID && !whole.alt)
        begin_character(keys, code);
    return true;
}

static bool continue_escape(struct key_decoder *keys, unsigned char byte)
{
    struct key_progress *now = &keys->now;
    if (is_introducer(keys, byte)) {
        hold(now, byte, KEYS_INTRODUCER);
    } else if (now->paused || keys->pasting || (now->after_escape && byte != PRESS_ESCAPE)) {
        return false;
    } else if (byte == PRESS_ESCAPE) {
        give_earlier_escape(keys);
        now->after_escape = true;
    } else {
        *now = (struct key_progress){.alt = byte >= 0xC2};
        if (now->alt)
            hold(now, byte, KEYS_CHARACTER);
    }
    return true;
}

static bool continue_parameters(struct key_decoder *keys, unsigned char byte)
{
    const char *numbers = keys->now.held + 2;
    // rxvt's shifted keys end in a number and $, which in a reply has a letter after it.
    bool shifted = byte == '$' && numbers[strspn(numbers, DIGITS)] == '\0';
    if (!is_printable(byte))
        return false;
    if (byte >= '@' || shifted || (keys->now.held[1] == 'O' && byte < '0'))
        finish_sequence(keys, byte);
    else
        hold(&keys->now, byte, KEYS_PARAMETERS);
    return true;
}

// Whether terminals send anything that starts with Esc and these two.
static bool is_known_start(char introducer, unsigned char byte)
{
    if (introducer == '[')
        return (byte >= '0' && byte <= '[') || is_among(byte, "abcde");
    return introducer == 'O' || (introducer == '_' && byte == 'G') ||
           (introducer == 'P' && is_among(byte, "0123456789>=!$+"));
}

static bool continue_introducer(struct key_decoder *keys, unsigned char byte, bool after_pause)
{
    struct key_progress *now = &keys->now;
    char introducer = now->held[1];
    bool unbroken = !now->paused && !after_pause;
    if (introducer == ']' && is_among(byte, DIGITS))
        hold(now, byte, KEYS_OSC_NUMBER);
    else if (!is_printable(byte) || !(unbroken || is_known_start(introducer, byte)))
        return false;
    else if (introducer == '[' && is_among(byte, "[M"))
        hold(now, byte, byte == '[' ? KEYS_FUNCTION : KEYS_X10_MOUSE);
    else if (introducer == '[' || introducer == 'O')
        return continue_parameters(keys, byte);
    else
        hold(now, byte, KEYS_STRING);
    return true;
}

static bool continue_string(struct key_decoder *keys, unsigned char byte)
{
    // After most bytes above ASCII, the 8-bit terminator would be part of a character.
    bool in_character = keys->now.last >= 0x80 && keys->now.last != 0xC2;
    if (byte == BELL || (byte == C1_TERMINATOR && !in_character))
        finish(keys, (struct event){0});
    else if (byte >= ' ' || byte == PRESS_ESCAPE)
        hold(&keys->now, byte, byte == PRESS_ESCAPE ? KEYS_STRING_END : KEYS_STRING);
    else
        return false;
    return true;
}

static bool continue_osc_number(struct key_decoder *keys, unsigned char byte)
{
    if (!is_among(byte, DIGITS))
        return is_among(byte, ";\a") && continue_string(keys, byte);
    hold(&keys->now, byte, KEYS_OSC_NUMBER);
    return true;
}

// An Esc that does not end a string starts the next sequence.
static bool continue_string_end(struct key_decoder *keys, unsigned char byte, bool after_pause)
{
    finish(keys, (struct event){0});
    if (byte == '\\')
        return true;
    hold(&keys->now, PRESS_ESCAPE, KEYS_ESCAPE);
    keys->now.paused = after_pause;
    return continue_escape(keys, byte);
}

static bool continue_fixed_length(struct key_decoder *keys, unsigned char byte)
{
    bool function = keys->now.state == KEYS_FUNCTION;
    if (function ? !is_among(byte, "ABCDE") : byte > 0 && byte < ' ')
        return false;
    if (function || keys->now.length == X10_LENGTH - 1)
        finish_sequence(keys, byte);
    else
        hold(&keys->now, byte, KEYS_X10_MOUSE);
    return true;
}

static bool continue_ansi(struct key_decoder *keys, unsigned char byte, bool after_pause)
{
    switch (keys->now.state) {
    case KEYS_CHARACTER:
        return continue_character(keys, byte);
    case KEYS_ESCAPE:
        return continue_escape(keys, byte);
    case KEYS_INTRODUCER:
        return continue_introducer(keys, byte, after_pause);
    case KEYS_PARAMETERS:
        return continue_parameters(keys, byte);
    case KEYS_FUNCTION:
    case KEYS_X10_MOUSE:
        return continue_fixed_length(keys, byte);
    case KEYS_OSC_NUMBER:
        return continue_osc_number(keys, byte);
    case KEYS_STRING:
        return continue_string(keys, byte);
    case KEYS_STRING_END:
        return continue_string_end(keys, byte, after_pause);
    default:
        return false;
    }
}

// Terminfo's keys come first. While one could also be of the ANSI form, those rules follow it.
static bool continue_mapped(struct key_decoder *keys, unsigned char byte)
{
    struct key_progress next = keys->now;
    hold(&next, byte, KEYS_MAPPED);
    const struct keymap_entry *entry =
        byte && !keys->pasting ? keymap_find(&keys->keymap, next.held) : NULL;
    if (!entry)
        return false;
    if (strcmp(entry->bytes, next.held) == 0)
        finish(keys,
               (struct event){.kind = entry->key ? EVENT_KEY : EVENT_NONE, .key = entry->key});
    else if (next.held[0] == PRESS_ESCAPE && (!next.held[1] || strchr("[O", next.held[1])))
        return false;
    else
        keys->now = next;
    return true;
}

void keys_feed(struct key_decoder *keys, unsigned char byte, bool after_pause)
{
    if (keys->now.state == KEYS_ESCAPE)
        keys->now.paused = after_pause || keys->now.escape_given;
    if (keys->now.state != KEYS_IDLE &&
        (continue_mapped(keys, byte) || continue_ansi(keys, byte, after_pause)))
        return;
    abandon(keys);
    if (!continue_mapped(keys, byte))
        begin(keys, byte);
}

bool keys_unfinished(const struct key_decoder *keys)
{
    return keys->now.state != KEYS_IDLE || keys->pasting;
}

void keys_give_up(struct key_decoder *keys)
{
    abandon(keys);
    keys->pasting = false;
}
