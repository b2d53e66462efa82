package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/web"
)

// withAllowance counts whatever a form stores against the address that sent it.
func (s *handler) withAllowance(next echo.HandlerFunc) echo.HandlerFunc {
	if s.Allowance == nil {
		return next
	}
	return func(c echo.Context) error {
		r := c.Request()
		c.SetRequest(r.WithContext(s.Allowance.For(r.Context(), web.VisitorOf(c).Address)))
		return next(c)
	}
}
