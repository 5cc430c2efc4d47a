// TeX as mechanics and control texts write it: how it is shown, and what is worked out.
#include "base/mem.h"
#include "support/suite.h"
#include "typeset/fixture.h"
#include "typeset/tex/evaluate.h"

#include <math.h>
#include <stdlib.h>

#define PID "u = K_p e + K_i \\int_0^t e \\, dt + K_d \\frac{de}{dt}"
#define CHAIN \
    "\\begin{aligned} E &= \\frac{p^2}{2m} && \\text{by definition} \\\\" \
    "&= \\frac{(m v)^2}{2 m} && \\text{since } p = m v \\\\ &= \\tfrac12 m v^2. \\end{aligned}"

static struct known known[] = {
    {"a", {.value = 2, .unit = ""}},
    {"b", {.value = 3, .unit = ""}},
    {"c", {.value = 8, .unit = ""}},
    {"x^*", {.value = 5, .unit = ""}},
    {"v_0", {.value = 4, .unit = ""}},
    {"\\mathbf{u}", {.value = 6, .unit = ""}},
    {"T", {.value = 1, .unit = ""}},
    {"\\text{or}", {.value = 1, .unit = ""}},
    {0},
};
static const struct tex_symbols symbols = {known_look_up, known, NULL};

static const struct {
    const char *source;
    bool unicode;
    int width;
    const char *picture;
} pictures[] = {
    {PID, true, 37,
     "              t           de\n"
     "u = Kp e + Ki ∫ e dt + Kd ──\n"
     "              0           dt\n"},
    {PID, false, 37,
     "                 t               de\n"
     "u = Kp e + Ki integral e dt + Kd --\n"
     "                 0               dt\n"},
    {"A = \\left.\\frac{\\partial f}{\\partial x}\\right|_{x = 0}", true, 37,
     "    ∂f│\n"
     "A = ──│\n"
     "    ∂x│x=0\n"},
    {"y = \\lim_{s \\to 0} s Y", true, 37,
     "y = lim s Y\n"
     "    s→0\n"},
    {"A = \\begin{bmatrix} 0 & 1 \\\\ -k & -d \\\\ \\end{bmatrix}", true, 37,
     "    ┌ 0   1┐\n"
     "A = │      │\n"
     "    └-k  -d┘\n"},
    {"\\left(\\begin{array}{l|r} 1 & 2 \\\\ 30 & 40 \\\\[2pt] 5 & 6 \\end{array}\\right)", false,
     37,
     "/1    2\\\n"
     "|30  40|\n"
     "\\5    6/\n"},
    {"s = \\begin{cases} 1, & x > 0 \\\\ -1 & \\text{otherwise} \\end{cases}", true, 37,
     "    ╭ 1   x > 0\n"
     "s = ┤\n"
     "    ╰ -1  otherwise\n"},
    {"\\underbrace{p + q}_{r} \\stackrel{\\text{def}}{=} \\boxed{F}", true, 37,
     "      def ╭───╮\n"
     "p + q  =  │ F │\n"
     "╰───╯     ╰───╯\n"
     "  r\n"},
    {CHAIN, false, 37,
     "    p^2\n"
     "E = ---           by definition\n"
     "    2m\n"
     "\n"
     "    (m v)^2\n"
     "  = -------       since p = m v\n"
     "      2 m\n"
     "  = (1/2) m v^2\n"},
    // Too wide: the relations move left, sums break, and a remark goes under its row.
    {"\\begin{align*} (p + q)(p - q) &= p^2 - p q + q p - q^2 \\quad \\text{term by term} \\\\"
     "&= p^2 \\\\ &\\quad - q^2 \\end{align*}",
     true, 20,
     "(p + q)(p - q)\n"
     "  = p² - p q + q p\n"
     "    - q²\n"
     "      term by term\n"
     "  = p² - q²\n"},
    {"\\begin{gather} x = 1 \\tag{2} \\\\ -p q = 3 \\nonumber \\end{gather}", false, 37,
     "   x = 1   (2)\n"
     "-p q = 3\n"},
    {"\\begin{equation} \\label{eq:y} \\begin{split} y &= a (b + 1) \\\\ &= a b + a \\end{split} "
     "\\end{equation}",
     false, 37,
     "y = a (b + 1)\n"
     "  = a b + a\n"
     "  = 2*3 + 2\n"
     "  = 8\n"},
    {"y = \\begin{bmatrix} p + q & r + s \\\\ 0 & 1 \\end{bmatrix}", false, 13,
     "y = [p + q,\n"
     "      r + s;\n"
     "      0, 1]\n"},
};

START_TEST(two_dimensions_look_as_they_should)
{
    ck_assert_str_eq(shown(pictures[_i].source, known, pictures[_i].unicode, pictures[_i].width),
                     pictures[_i].picture);
}
END_TEST

static const struct {
    const char *source, *ascii, *unicode;
} lines[] = {
    {"\\int_0^T x + y \\, dt", "integral from 0 to T of x + y dt", "∫ from 0 to T of x + y dt"},
    {"\\int 1/x \\, dx", "integral 1/x dx", "∫ 1/x dx"},
    {"\\partial f / \\partial x", "partial f/partial x", "∂f/∂x"},
    {"\\displaystyle\\lim\\limits_{t \\to 0^+} x", "lim as t -> 0^+ of x", "lim as t → 0⁺ of x"},
    {"\\prod^n_{i=1} x", "product(x from i = 1 to n)", "∏(x from i = 1 to n)"},
    {"\\arg\\min_u J", "arg min over u of J", "arg min over u of J"},
    {"v = \\|\\mathbf v\\|", "v = ||v_bold||", "v = ‖v\u0332‖"},
    {"{\\bf r} \\times \\boldsymbol{F}", "r cross F", "r\u0332 × F\u0332"},
    {"{\\bf A B}^{-1} \\in \\C", "A B^-1 in C", "A\u0332 B\u0332⁻¹ ∈ ℂ"},
    {"\\mathcal{L} = L", "L_cal = L", "L_cal = L"},
    {"x \\in \\mathbb{R}^2", "x in R^2", "x ∈ ℝ²"},
    {"\\langle p, q \\rangle", "<p, q>", "⟨p, q⟩"},
    {"\\overrightarrow{AB}", "(A B)_vec", "(A B)_vec"},
    {"\\tilde x + \\dot{\\hat x}", "x_tilde + x_hat_dot", "x\u0303 + x\u0302_dot"},
    {"\\angle G \\equiv p \\sim q", "angle G == p ~ q", "∠G ≡ p ∼ q"},
    {"x^* := A^\\top y", "x^* := A^T y", "x* := Aᵀ y"},
    {"\\Big[ F \\Big]_0^L", "[F]_0^L", "[F]_0^L"},
    {"f \\bigg|_{x=0}", "f|_(x = 0)", "f|_(x = 0)"},
    {"p(x|y)", "p(x | y)", "p(x | y)"},
    {"\\operatorname{sat}(u)", "sat(u)", "sat(u)"},
    {"\\text{at~rest, if $v = 0$}", "at rest, if v = 0", "at rest, if v = 0"},
    {"5\\,\\mathrm{kg \\cdot m^{2}}", "5 kg * m^2", "5 kg · m²"},
    {"x % a note\n = 1", "x = 1", "x = 1"},
    {"\\underbrace{m g}_{\\text{weight}}", "[weight: m g]", "[weight: m g]"},
    {"\\begin{pmatrix} 1 & 2 \\\\ 3 & 4 \\end{pmatrix}", "(1, 2; 3, 4)", "(1, 2; 3, 4)"},
    {"\\begin{cases} 1 & x > 0 \\\\ 0 & \\text{otherwise} \\end{cases}",
     "{1 if x > 0; 0 otherwise}", "{1 if x > 0; 0 otherwise}"},
    {"x &= p \\\\ &= q \\\\ y &= r", "x = p = q; y = r", "x = p = q; y = r"},
    {"m_p + l_g + p_i", "mp + lg + p_i", "mp + lg + p_i"},
};

START_TEST(one_line_reads_aloud)
{
    ck_assert_str_eq(linear(lines[_i].source, NULL, false), lines[_i].ascii);
    ck_assert_str_eq(linear(lines[_i].source, NULL, true), lines[_i].unicode);
}
END_TEST

// NaN for what is shown and not worked out.
static const struct {
    const char *source;
    double value;
} values[] = {
    {"y := x^{\\ast} + v^2_0", 21},
    {"\\boxed{y = \\sqrt[3]{-c}}", -2},
    {"\\log_2 c + \\sec 0 + \\cosh 0", 5},
    {"{a \\over c} + c \\div a", 4.25},
    {"\\underbrace{a + b}_{s} c", 40},
    {"\\bm u + {v}_{0}", 10},
    {"a + {b - c}", -3},
    {"y &= a \\\\ &= b + \\\\ &+ c", 11},
    {"\\begin{eqnarray} y &=& a \\\\ && - b \\end{eqnarray}", -1},
    {"\\left| a |b| \\right| + \\left|c|", 14},
    {"y &= a \\\\ z &= b", NAN},
    {"\\tanh^{-1} a", NAN},
    {"\\|a\\|", NAN},
    {"\\langle a \\rangle", NAN},
    {"\\left( a \\right|", NAN},
    {"\\overline{a + b}", NAN},
    {"a \\ast b", NAN},
    {"a!", NAN},
    {"a^\\top", NAN},
    {"\\int_0^a b", NAN},
    {"\\begin{vmatrix} a \\end{vmatrix}", NAN},
    {"\\operatorname{sat}(a)", NAN},
    {"y = 1,2,3", NAN},
    {"2 \\cdot \\frac{1}{2} + 2\\frac{c}{4} + 0.5\\frac{1}{2}", 5.25},
    {"a^{(2)}", NAN},
    {"a^{(b)}", NAN},
    {"a^{\\left(12\\right)}", NAN},
    {"\\sin^{(2)} a", NAN},
    {"a^{(b + 1)} + a^{(-1)} + a^{2}", 20.5},
};

START_TEST(only_what_has_a_value_is_worked_out)
{
    struct tex *tex = parsed(values[_i].source);
    struct error error;
    double value = NAN;
    ck_assert_int_eq(tex_evaluate(tex, &symbols, &value, &error), !isnan(values[_i].value));
    if (!isnan(values[_i].value))
        ck_assert_double_eq_tol(value, values[_i].value, 1e-12);
    tex_free(tex);
}
END_TEST

static const struct {
    const char *source, *line, *fault;
} faulty[] = {
    {"5 - {2 - c}", "5 - 2 - c", "braces do not show"},
    {"{a + b} c", "a + b c", "braces do not show"},
    {"{a b}^2", "a b^2", "braces do not show"},
    {"a/{b c}", "a/b c", "braces do not show"},
    {"\\sin{a + b}", "sin a + b", "braces do not show"},
    {"a/b c", "a/b c", "ambiguous"},
    {"2\\frac{1}{2}", "2 1/2", "2 + \\frac{1}{2} or 2 \\cdot \\frac{1}{2}"},
    {"-1\\tfrac12", "-1 1/2", "mixed number"},
    {"1\\,000 a", "1 000 a", "side by side"},
    {"1{,}000 a", "1,000 a", "ambiguous"},
    {"\\log a", "log a", "does not say its base"},
    {"a^-1", "a^- * 1", "x^{-1}"},
    {"a = \\foo\nb", "a = \\foo b (Warning: unknown command '\\foo'", "unknown command"},
    {"\\frac{a}{b", "\\frac{a}{b (Warning: expected '}', but the equation ends)", "expected '}'"},
};

START_TEST(a_fault_is_shown_and_not_worked_out)
{
    struct tex *tex = tex_read(faulty[_i].source);
    ck_assert_ptr_nonnull(strstr(tex_fault(tex), faulty[_i].fault));
    struct buf line = {0};
    tex_add_linear(&line, tex, &symbols, false);
    if (strstr(faulty[_i].line, "Warning"))
        line.data[strlen(faulty[_i].line)] = '\0';
    ck_assert_str_eq(line.data, faulty[_i].line);
    ck_assert(!tex_work_out(tex, &symbols, &(struct tex_value){0}));
    buf_free(&line);
    tex_free(tex);
}
END_TEST

START_TEST(bad_tex_wraps_with_its_warning)
{
    struct tex *tex = tex_read("F = \\frac{mmmmmmmmmmmmmmmm}{é");
    struct grid grid = tex_typeset(tex, &symbols, (struct tex_style){false, 20});
    struct buf text = {0};
    grid_print(grid, &text);
    ck_assert_str_eq(text.data, "F =\n\\frac{mmmmmmmmmmmmmm\nmm}{e\n(Warning: 'e' can\n"
                                "stand in an equation\nonly in \\text{})\n");
    buf_free(&text);
    grid_free(&grid);
    tex_free(tex);
}
END_TEST

static void add_side(struct buf *out, const struct tex_node *side)
{
    struct error error;
    double value = NAN;
    if (evaluate_report(evaluate_scalars(side, &symbols), &value, &error))
        buf_addf(out, "%g", value);
    else
        buf_add(out, "?");
}

// Each as "row: left sign right", with a + if it continues a chain.
static const char *const relations[][2] = {
    {"a = b < c", "1: 2 = 3; 1+ 3 < 8; "},
    {"\\begin{aligned} a &= b && \\text{if } c = 1 \\\\ &\\approx c \\\\ &\\quad - 1 \\\\ b &:= z "
     "\\end{aligned}",
     "1: 2 = 3; 2+ 3 \\approx 7; 3: 3 := ?; "},
    {"& a b \\\\ &= c", "2: 6 = 8; "},
    {"a &= 1 & b &= 2 \\\\ &= c", "1: 2 = 1; 1: 3 = 2; "},
    {"a = b \\Rightarrow c = 1", "1: 2 = 3; 1: 8 = 1; "},
    {"2 \\mathbf u = \\mathbf u \\cdot \\mathbf u = |\\mathbf u|", "1: 12 = ?; 1+ ? = ?; "},
    {"a^T = a \\text{ or } b", "1: ? = ?; "},
};

START_TEST(each_side_of_each_relation_is_worked_out)
{
    struct tex *tex = parsed(relations[_i][0]);
    int count;
    struct tex_relation *found = tex_list_relations(tex, &count);
    struct buf text = {0};
    for (int i = 0; i < count; i++) {
        buf_addf(&text, "%d%c ", found[i].row, found[i].continues ? '+' : ':');
        add_side(&text, found[i].left);
        buf_addf(&text, " %s ", found[i].sign);
        add_side(&text, found[i].right);
        buf_add(&text, "; ");
    }
    ck_assert_str_eq(buf_text(&text), relations[_i][1]);
    buf_free(&text);
    free(found);
    tex_free(tex);
}
END_TEST

static void add_symbol(void *out, const char *symbol)
{
    buf_addf(out, "%s ", symbol);
}

START_TEST(symbols_are_found_in_every_part)
{
    struct tex *tex = parsed("J &= \\int_s \\mathbf x^T e^{k} \\, dt && \\text{cost} \\\\"
                             "&= \\begin{bmatrix} p & \\partial q \\end{bmatrix}");
    struct buf text = {0};
    tex_each_symbol(tex, add_symbol, &text);
    ck_assert_str_eq(buf_text(&text), "J s \\mathbf{x} k t p q ");
    buf_free(&text);
    tex_free(tex);
}
END_TEST

static const char *const mathml[][2] = {
    {"\\frac{x}{2}", "<math display=\"block\"><mfrac><mi>x</mi><mn>2</mn></mfrac></math>"},
    {"\\int_0^t x", "<msubsup><mo>∫</mo><mn>0</mn><mi>t</mi></msubsup>"},
    {"w_0^2", "<msubsup><mi>w</mi><mrow><mn>0</mn></mrow><mn>2</mn></msubsup>"},
    {"\\sum_i x", "<munder><mo>∑</mo><mi>i</mi></munder>"},
    {"\\sqrt[3]{x}", "<mroot><mi>x</mi><mn>3</mn></mroot>"},
    {"\\mathcal L \\mathcal A", ">ℒ</mi><mi mathvariant=\"normal\">𝒜</mi>"},
    {"\\begin{matrix} 1 \\\\ 2 \\end{matrix}", "<mn>1</mn></mtd></mtr><mtr><mtd "},
    {"\\text{<b>\\&}", "<mtext>&lt;b&gt;&amp;</mtext>"},
    {"\\operatorname{<i>} x", ">&lt;i&gt;</mi>"},
    {"\\foo <script>", ">\\foo &lt;script&gt; (Warning: "},
    {"y = a b", "<mn>2</mn><mo>·</mo><mn>3</mn></mrow><mo>=</mo><mtext>6</mtext>"},
    {"b < a", "<mtext>3, not &lt; 2</mtext>"},
};

START_TEST(mathml_has_the_structure_and_escapes_text)
{
    struct tex *tex = tex_read(mathml[_i][0]);
    struct buf text = {0};
    tex_add_mathml(&text, tex, &symbols, true);
    ck_assert_msg(strstr(text.data, mathml[_i][1]), "%s", text.data);
    buf_free(&text);
    tex_free(tex);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, two_dimensions_look_as_they_should, 0, COUNT(pictures));
    tcase_add_loop_test(cases, one_line_reads_aloud, 0, COUNT(lines));
    tcase_add_loop_test(cases, only_what_has_a_value_is_worked_out, 0, COUNT(values));
    tcase_add_loop_test(cases, a_fault_is_shown_and_not_worked_out, 0, COUNT(faulty));
    tcase_add_test(cases, bad_tex_wraps_with_its_warning);
    tcase_add_loop_test(cases, each_side_of_each_relation_is_worked_out, 0, COUNT(relations));
    tcase_add_test(cases, symbols_are_found_in_every_part);
    tcase_add_loop_test(cases, mathml_has_the_structure_and_escapes_text, 0, COUNT(mathml));
}
