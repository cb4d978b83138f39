package notebook

import (
	"strings"
	"testing"
)

var rendered = map[string]string{
	"<script>alert(1)</script>":  "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
	"a <b onclick=x>*b*</b>":     "<p>a &lt;b onclick=x&gt;<em>b</em>&lt;/b&gt;</p>",
	"[a](javascript:alert(1))":   "<p>a</p>",
	"[a](JaVa&#x73;cript&#58;x)": "<p>a</p>",
	"[a](data:text/html,x)":      "<p>a</p>",
	"<javascript:alert(1)>":      "<p>javascript:alert(1)</p>",
	"<https://example.org>":      `<p><a href="https://example.org">https://example.org</a></p>`,
	`[a](/b?c=1&d=2 "x\"y")`:     `<p><a href="/b?c=1&amp;d=2" title="x&#34;y">a</a></p>`,
	"[a](#why)":                  `<p><a href="#section-why">a</a></p>`,
	"![a](https://example.org)":  `<p><a href="https://example.org">a</a></p>`,
	"![](//example.org/a.png)":   `<p><a href="//example.org/a.png">//example.org/a.png</a></p>`,
	"[![a](//example.org)](/b)":  `<p><a href="/b">a</a></p>`,
	"![a](&#38;sol;/b)":          `<p><img src="&amp;sol;/b" alt="a"></p>`,
	"![a](/b.png)":               `<p><img src="/b.png" alt="a"></p>`,
	"[a]\n## B\n\n[a]: /c":       `<p><a href="/c">a</a></p><h2 id="section-b">B</h2>`,
	"# A\n# A\n### A-1":          `<h1 id="section-a">A</h1><h1 id="section-a-1">A</h1><h3 id="section-a-1-1">A-1</h3>`,
	"|a|\n|-:|":                  `<table><thead><tr><th align="right">a</th></tr></thead></table>`,
	"`r1c1` r0c1 r1c33 xr1c1":    "<p><code>r1c1</code> r0c1 r1c33 xr1c1</p>",
	"See r4c7  \n**r12c1**.": `<p>See <span class="cell-name" data-cell="r4c7">r4c7</span><br>` +
		`<strong><span class="cell-name" data-cell="r12c1">r12c1</span></strong>.</p>`,
	"```go\nif a < 1 // b\n```": `<pre><code class="language-go"><span class="k">if</span> a &lt; <span class="m">1</span> <span class="c">// b</span></code></pre>`,
	"```<b>\n<i>\n```":          `<pre><code class="language-&lt;b&gt;">&lt;i&gt;</code></pre>`,
}

func pageOf(n *Notebook) string {
	page := ""
	for _, c := range n.Cells {
		page += c.HTML
	}
	return strings.ReplaceAll(page, "\n", "")
}

func TestTextBecomesSafeHTML(t *testing.T) {
	for source, want := range rendered {
		if got := pageOf(parse(t, source)); got != want {
			t.Errorf("%q gives\n%s, want\n%s", source, got, want)
		}
	}
}

func TestTermsAreLinkedOncePerSection(t *testing.T) {
	glossary := NewGlossary([]Term{
		{Name: "link", Slug: "link", Definition: `a "tie"`},
		{Name: "link pair", Slug: "pair", Definition: "two"},
	})
	n, err := ParseWith("# Link\n[link](/a) linked Links link pair\n```queens\n```\nlink\n## B\na (“link”), b", glossary)
	if err != nil {
		t.Fatal(err)
	}
	term := func(id, words, definition string) string {
		return `<button type="button" class="term" popovertarget="term-` + id + `">` + words +
			`</button><span class="definition" id="term-` + id + `" popover>` + definition + `</span>`
	}
	const link = `<a href="/glossary#link">link</a> a &#34;tie&#34;`
	want := `<h1 id="section-link">Link</h1><p><a href="/a">link</a> linked ` + term("1", "Links", link) + ` ` +
		term("2", "link pair", `<a href="/glossary#pair">link pair</a> two`) + `</p><p>link</p>` +
		`<h2 id="section-b">B</h2><p>a <span class="unbroken">(“` + term("3", "link", link) + `”),</span> b</p>`
	if got := pageOf(n); got != want {
		t.Errorf("got\n%s, want\n%s", got, want)
	}
}
