package cli

import (
	"errors"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"
	"rsc.io/qr"
)

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// terminal asks the person who runs a command.
type terminal struct {
	lines *term.Terminal
	input int
}

// newTerminal returns nil when the input is no terminal.
func newTerminal(cmd *cobra.Command) *terminal {
	if !isTerminal(os.Stdin) {
		return nil
	}
	screen := struct {
		io.Reader
		io.Writer
	}{os.Stdin, cmd.OutOrStdout()}
	return &terminal{lines: term.NewTerminal(screen, ""), input: int(os.Stdin.Fd())}
}

var errStopped = errors.New("stopped; what was settled so far is in .env")

func (t *terminal) ask(prompt string, secret bool) (answer string, err error) {
	before, err := term.MakeRaw(t.input)
	if err != nil {
		return "", err
	}
	defer func() { _ = term.Restore(t.input, before) }()
	if width, height, err := term.GetSize(t.input); err == nil && width > 0 {
		_ = t.lines.SetSize(width, height) // At worst a long line is redrawn badly.
	}
	if secret {
		answer, err = t.lines.ReadPassword(prompt)
	} else {
		t.lines.SetPrompt(prompt)
		answer, err = t.lines.ReadLine()
	}
	if errors.Is(err, io.EOF) { // Control-C or Control-D.
		return "", errStopped
	}
	return strings.TrimSpace(answer), err
}

// agrees asks a question whose answer is no unless it is yes. With no terminal it is no.
func (t *terminal) agrees(question string) (bool, error) {
	if t == nil {
		return false, nil
	}
	answer, err := t.ask(question+" [y/N] ", false)
	return strings.HasPrefix(strings.ToLower(answer), "y"), err
}

// drawQR draws two modules with each character. With colour it is dark on light, whatever the terminal's own colours.
func drawQR(text string, colour bool) string {
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return "" // Too long for a code. The address is printed beside it.
	}
	const margin = 2
	blocks := map[[2]bool]string{{false, false}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}
	var drawn strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		var line string
		for x := -margin; x < code.Size+margin; x++ {
			line += blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}]
		}
		if colour {
			line = "\x1b[30;107m" + line + "\x1b[0m"
		}
		drawn.WriteString(line + "\n")
	}
	return drawn.String()
}
