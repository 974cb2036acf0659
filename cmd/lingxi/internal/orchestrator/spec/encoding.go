package spec

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// decodeText returns UTF-8 with plain line ends, however an editor saved the file.
func decodeText(content []byte) ([]byte, error) {
	text, err := encodingOf(content).NewDecoder().Bytes(content)
	if err != nil {
		return nil, fmt.Errorf("this is not text; save the file as UTF-8: %w", err)
	}
	text = bytes.TrimLeft(text, "\ufeff")
	text = bytes.ReplaceAll(text, []byte("\r\r\n"), []byte("\n"))
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	for at := 0; at < len(text); {
		char, size := utf8.DecodeRune(text[at:])
		if char == 0 || char == utf8.RuneError && size == 1 {
			return nil, fmt.Errorf("line %d: the encoding is unknown; save the file as UTF-8", lineAt(text, at))
		}
		if (char < ' ' || char >= 0x7f && char < 0xa0) && char != '\n' && char != '\t' {
			return nil, fmt.Errorf("line %d: remove the invisible character %U", lineAt(text, at), char)
		}
		at += size
	}
	return text, nil
}

// encodingOf goes by the byte order mark or, as a file starts in ASCII, by where the first zero byte is.
func encodingOf(content []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(content, []byte(mark)) }
	switch zero := bytes.IndexByte(content, 0); {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.ExpectBOM)
	case starts("\xff\xfe"), zero == 1:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case starts("\xfe\xff"), zero == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(content) && isEverydayGBK(content):
		return simplifiedchinese.GBK
	}
	return encoding.Nop
}

// isEverydayGBK accepts only the GB 2312 range, where both bytes are high. The rest of GBK also matches Western text.
func isEverydayGBK(content []byte) bool {
	for i := 0; i < len(content); i++ {
		if content[i] < utf8.RuneSelf {
			continue
		}
		if i++; i == len(content) || content[i-1] < 0xa1 || content[i-1] > 0xf7 || content[i] < 0xa1 {
			return false
		}
	}
	return true
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }
