package locale

import "golang.org/x/sys/windows"

// SystemTag returns the tag of the language that the system is shown in, or "".
// On Windows that is set apart from the regional format.
func SystemTag() string {
	tags, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(tags) == 0 {
		return ""
	}
	return tags[0]
}
