// Package exercise draws a question and its answers, on a page and on paper.
package exercise
