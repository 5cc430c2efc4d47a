#include "terminal/terminal.h"

#include "base/mem.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

static bool try_utf8(const char *name)
{
    return setlocale(LC_CTYPE, name) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

// SSH passes on the client's locale, whether or not the server has it.
static bool asks_for_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return strcasestr(name, "UTF-8") || strcasestr(name, "UTF8");
    }
    return false;
}

bool terminal_set_locale(void)
{
    // musl takes any name but C, and no name at all, for UTF-8. Then only the name can tell.
    bool takes_any_name = try_utf8("no-such-locale");
    if ((!takes_any_name && try_utf8("")) ||
        (asks_for_utf8() && (try_utf8("C.UTF-8") || try_utf8("en_US.UTF-8"))))
        return true;
    setlocale(LC_CTYPE, "C");
    return false;
}
