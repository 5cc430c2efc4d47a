// A handout in headless Chromium, which is given no network.
#include "base/mem.h"
#include "support/need.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

static struct shell_result browse(const char *arguments)
{
    struct shell_result result = shell_run(
        "\"$MECHTUTOR_DATA\"/tests/support/chromium.sh %s \"file://$PWD/page.html\"", arguments);
    ck_assert_msg(result.status == 0, "%.2000s", result.err);
    return result;
}

// The page forbids scripts, so this one measures a copy without its policy.
static const char MEASURE[] =
    "<script>\n"
    "const box = element => element.getBoundingClientRect();\n"
    "const all = selector => [...document.querySelectorAll(selector)];\n"
    "const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && "
    "b.top < a.bottom;\n"
    "const hidden = all('math *').filter(part => part.closest('section:has(figure)') &&\n"
    "  meet(box(part), box(part.closest('section').querySelector('figure'))));\n"
    "const wide = all('section *:not(svg *)').filter(e => box(e).right > "
    "box(document.body).right);\n"
    "const stacked = all('mfrac').filter(f => box(f.firstChild).bottom <= box(f.lastChild).top);\n"
    "document.body.textContent = ['hidden', hidden.length, 'wide', wide.length,\n"
    "  'stacked', stacked.length > 0 && stacked.length == all('mfrac').length,\n"
    "  'drawn', all('section figure > svg').every(svg => box(svg).height > 100),\n"
    "  'fetched', performance.getEntriesByType('resource').length].join(' ');\n"
    "</script>\n";

START_TEST(equations_are_typeset_and_clear_of_the_figures)
{
    shell_run("$MECHTUTOR show missile --format html --answers | "
              "grep -v Content-Security-Policy >page.html");
    FILE *page = fopen("page.html", "a");
    fputs(MEASURE, page);
    fclose(page);
    const char *body = strstr(browse("--window-size=1000,800 --dump-dom").out, "<body>");
    ck_assert_msg(body && strstr(body, ">hidden 0 wide 0 stacked true drawn true fetched 0"),
                  "%.200s", body ? body : "no page");
}
END_TEST

static const char *const papers[][2] = {{"A4", "(A4)"}, {"letter", "(letter)"}};

// Only a heading starts a sheet, so no step is split, and no figure is cut.
START_TEST(each_sheet_starts_with_a_step)
{
    shell_run("$MECHTUTOR show timestep --format html --worksheet | "
              "sed 's/@page {/& size: %s;/' >page.html",
              papers[_i][0]);
    browse("--no-pdf-header-footer --print-to-pdf=page.pdf");
    ck_assert_ptr_nonnull(strstr(shell_run("pdfinfo page.pdf").out, papers[_i][1]));
    shell_run("sed -n 's,^<h2><span>\\(.*\\)</span>\\(.*\\)</h2>,\\1\\2,p' page.html >headings");
    shell_run(
        "pdftotext -layout page.pdf - | sed -n 's/^\\f *\\(..*\\)/\\1/p' | tr -s ' ' >starts");
    ck_assert_str_ne(shell_run("cat starts").out, "");
    ck_assert_str_eq(shell_run("grep -vxFf headings starts").out, "");
}
END_TEST

void test_add_cases(TCase *cases)
{
    need("command -v chromium >/dev/null", "Chromium");
    need("command -v pdftotext >/dev/null", "pdftotext, from poppler-utils");
    tcase_set_timeout(cases, 180);
    tcase_add_test(cases, equations_are_typeset_and_clear_of_the_figures);
    tcase_add_loop_test(cases, each_sheet_starts_with_a_step, 0, COUNT(papers));
}
